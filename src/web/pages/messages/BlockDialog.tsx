import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import type { Person } from "../../../contract/api/accounts.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { ConfirmDialog } from "../../ui/Dialog.tsx";

export function BlockDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const navigate = useNavigate();
  const block = useMutation({
    mutationFn: () => api("POST /api/users/:id/block", { params: { id: person.id } }),
    async onSuccess() {
      await navigate("/messages");
    },
    meta: { failure: t("Couldn't block them") },
  });
  return (
    <ConfirmDialog
      title={t("Block @{username}?", { username: person.username })}
      description={t(
        "Neither of you will see this conversation or be able to write, and any follow or friendship between you ends. They aren't told.",
      )}
      confirmLabel={t("Block")}
      busy={block.isPending}
      onConfirm={block.mutate}
      onClose={onClose}
    />
  );
}
