import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { REVIEW } from "../../../../contract/stakes.ts";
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
      title="Dispute the result"
      description={`You can do this once. Nothing is paid until a moderator decides; after ${REVIEW.disputeDays} days with no decision, the result stands.`}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={dispute.mutate} error={dispute.error} fields={["reason"]}>
        <TextField
          name="reason"
          label="What went wrong?"
          hint="The host, your opponent and moderators can read this."
          rows={4}
          limit={REVIEW.reasonLength}
          value={reason}
          onChange={setReason}
        />
        <Button type="submit" busy={dispute.isPending}>
          Send dispute
        </Button>
      </Form>
    </Dialog>
  );
}
