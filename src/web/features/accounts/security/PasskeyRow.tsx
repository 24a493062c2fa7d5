import { useMutation } from "@tanstack/react-query";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Passkey } from "../../../../contract/api/accounts-security.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

function RenameForm({ passkey, onDone }: { passkey: Passkey; onDone(): void }) {
  const [name, setName] = useState(passkey.name);
  const rename = useMutation({
    mutationFn: () => api("POST /api/auth/passkey/update-passkey", { body: { id: passkey.id, name } }),
    onSuccess: () => onDone(),
  });
  return (
    <Form className="flex-1" onSubmit={rename.mutate} error={rename.error} fields={["name"]}>
      <TextField name="name" label={t("New name")} value={name} onChange={setName} autoFocus required />
      <div className="flex justify-end gap-2">
        <Button variant="soft" small onClick={onDone}>
          {t("Cancel")}
        </Button>
        <Button type="submit" small busy={rename.isPending}>
          {t("Save")}
        </Button>
      </div>
    </Form>
  );
}

export function PasskeyRow({ passkey }: { passkey: Passkey }) {
  const { id, name, createdAt } = passkey;
  const [task, setTask] = useState<"rename" | "remove" | null>(null);
  const remove = useMutation({
    mutationFn: () => api("POST /api/auth/passkey/delete-passkey", { body: { id } }),
    meta: { failure: t("Couldn't remove the passkey") },
  });

  return (
    <li className="flex items-center gap-2 py-2.5">
      {task === "rename" ? (
        <RenameForm passkey={passkey} onDone={() => setTask(null)} />
      ) : (
        <>
          <p className="min-w-0 flex-1">
            <bdi className="font-semibold wrap-anywhere">{name}</bdi>
            <span className="block text-sm text-muted">
              {t("Added {time}", { time: formatDateTime(createdAt) })}
            </span>
          </p>
          <IconButton
            icon={Pencil}
            label={t("Rename {name}", { name })}
            small
            onClick={() => setTask("rename")}
          />
          <IconButton
            icon={Trash2}
            label={t("Remove {name}", { name })}
            small
            onClick={() => setTask("remove")}
          />
        </>
      )}
      {task === "remove" && (
        <ConfirmDialog
          title={t("Remove this passkey?")}
          description={t("“{name}” will no longer sign you in.", { name })}
          confirmLabel={t("Remove")}
          busy={remove.isPending}
          onConfirm={() => remove.mutate()}
          onClose={() => setTask(null)}
        />
      )}
    </li>
  );
}
