import { useMutation } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { INVITATION_LIMITS } from "../../../../contract/site.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { useFields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";
import { Note } from "../Note.tsx";

export function InvitationDialog({ onClose }: { onClose(): void }) {
  const { values, bind } = useFields({ note: "", maxUses: "1", days: "7" });
  const make = useMutation({
    mutationFn: () =>
      api("POST /api/admin/invitations", {
        body: { note: values.note, maxUses: Number(values.maxUses), days: Number(values.days) },
      }),
  });
  const url = make.data?.url;
  const description = url && t("Copy the link now. It isn't stored, so it can't be shown again.");

  return (
    <Dialog
      title={url ? t("Your invitation") : t("New invitation")}
      description={description}
      holdsWork
      onClose={onClose}
    >
      {url ? (
        <>
          <Note>{url}</Note>
          <Button autoFocus onClick={() => copyText(url, t("Link copied to clipboard."))}>
            <Copy /> {t("Copy link")}
          </Button>
        </>
      ) : (
        <Form onSubmit={make.mutate} error={make.error} fields={Object.keys(values)}>
          <TextField
            label={t("Who is it for? (optional)")}
            hint={t("Only admins see this.")}
            limit={INVITATION_LIMITS.noteLength}
            {...bind("note")}
          />
          <div className="grid grid-cols-2 gap-3">
            <TextField
              label={t("Uses")}
              type="number"
              required
              min={1}
              max={INVITATION_LIMITS.uses}
              {...bind("maxUses")}
            />
            <TextField
              label={t("Days it lasts")}
              type="number"
              required
              min={1}
              max={INVITATION_LIMITS.days}
              {...bind("days")}
            />
          </div>
          <Button type="submit" busy={make.isPending}>
            {t("Make link")}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
