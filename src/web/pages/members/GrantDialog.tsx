import { useMutation } from "@tanstack/react-query";
import type { Member } from "../../../contract/api/accounts-members.ts";
import { CREDIT_LIMITS, formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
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
      toast({
        title: t("Granted {credits} to @{username}", {
          credits: formatCredits(values.amount),
          username: member.username,
        }),
      });
      onClose();
    },
  });
  return (
    <Dialog
      title={t("Grant credits")}
      description={t(
        "They go from the treasury to @{username}'s spendable balance, and can't be taken back.",
        { username: member.username },
      )}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={grant.mutate} error={grant.error} fields={Object.keys(values)}>
        <CreditsField label={t("Credits")} min={1} max={CREDIT_LIMITS.maxAmount} {...bind("amount")} />
        <TextField
          label={t("Reason")}
          hint={t("It shows in their wallet.")}
          required
          limit={CREDIT_LIMITS.memoLength}
          {...bind("reason")}
        />
        <Button type="submit" busy={grant.isPending}>
          {t("Grant credits")}
        </Button>
      </Form>
    </Dialog>
  );
}
