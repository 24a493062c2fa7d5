import { useMutation } from "@tanstack/react-query";
import type { Member } from "../../../contract/api/accounts-members.ts";
import { CREDIT_LIMITS, formatCredits } from "../../../contract/credits.ts";
import { api } from "../../lib/api.ts";
import { useFields } from "../../lib/fields.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";
import { CreditsField } from "../../ui/CreditsField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form, TextField } from "../../ui/Field.tsx";

export function GrantDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const { values, bind } = useFields({ amount: 0, reason: "" });
  const grant = useMutation({
    mutationFn: () => api("POST /api/admin/credits", { body: { ...values, userId: member.id } }),
    onSuccess() {
      toast({ title: `Granted ${formatCredits(values.amount)} to @${member.username}` });
      onClose();
    },
  });
  return (
    <Dialog
      title="Grant credits"
      description={`They go from the treasury to @${member.username}'s spendable balance, and can't be taken back.`}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={grant.mutate} error={grant.error} fields={Object.keys(values)}>
        <CreditsField label="Credits" min={1} max={CREDIT_LIMITS.maxAmount} {...bind("amount")} />
        <TextField
          label="Reason"
          hint="It shows in their wallet."
          required
          limit={CREDIT_LIMITS.memoLength}
          {...bind("reason")}
        />
        <Button type="submit" busy={grant.isPending}>
          Grant credits
        </Button>
      </Form>
    </Dialog>
  );
}
