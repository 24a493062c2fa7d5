import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { REVIEW } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, TextField } from "../../../ui/Field.tsx";

export function DisputeDialog({ battleId, onClose }: { battleId: number; onClose(): void }) {
  const [reason, setReason] = useState("");
  const dispute = useMutation({
    mutationFn: () => api("POST /api/battles/:id/dispute", { params: { id: battleId }, body: { reason } }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t("Dispute the result")}
      description={t(
        "You can do this once. Nothing is paid until a moderator decides; after {disputeDays, plural, one {# day} other {# days}} with no decision, the result stands.",
        { disputeDays: REVIEW.disputeDays },
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={dispute.mutate} error={dispute.error} fields={["reason"]}>
        <TextField
          name="reason"
          label={t("What went wrong?")}
          hint={t("The host, your opponent and moderators can read this.")}
          rows={4}
          limit={REVIEW.reasonLength}
          value={reason}
          onChange={setReason}
        />
        <Button type="submit" busy={dispute.isPending}>
          {t("Send dispute")}
        </Button>
      </Form>
    </Dialog>
  );
}
