import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { formatCredits, formatDollars, PLATFORM_FEE_PERCENT } from "../../../../contract/credits.ts";
import { MIN_PAYOUT_CREDITS, PAYOUT_RULES, splitPayout } from "../../../../contract/payments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { toast } from "../../../lib/toast.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Button } from "../../../ui/Button.tsx";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";

interface CashOutDialogProps {
  payable: number;
  isPlay: boolean;
  onClose(): void;
}

export function CashOutDialog({ payable, isPlay, onClose }: CashOutDialogProps) {
  // Both are fixed on opening, so that a retry after a lost reply gets through and finds the same payout.
  const [most] = useState(Math.min(payable, PAYOUT_RULES.maxCredits));
  const [credits, setCredits] = useState(most);
  const { fee, amount } = splitPayout(Math.max(0, Math.trunc(credits)));
  const cashOut = useMutation({
    mutationFn: () => api("POST /api/wallet/payouts", { body: { credits } }),
    onSuccess(payout) {
      toast({ title: t("You asked for a payout of {amount}", { amount: formatDollars(payout.amount) }) });
      onClose();
    },
  });

  return (
    <Dialog
      title={t("Cash out")}
      description={isPlay ? t("This is play money, and nothing real is paid.") : undefined}
      onClose={onClose}
    >
      <Form onSubmit={cashOut.mutate} error={cashOut.error} fields={["credits"]}>
        <CreditsField
          name="credits"
          label={t("Credits")}
          hint={t("From {least} to {most}.", {
            least: formatCredits(MIN_PAYOUT_CREDITS),
            most: formatCredits(most),
          })}
          min={MIN_PAYOUT_CREDITS}
          max={most}
          value={credits}
          onChange={setCredits}
        />
        <div className="rounded-thumb bg-surface p-4">
          <Figures
            rows={[
              [
                t("Platform fee ({platformFeePercent}%)", { platformFeePercent: PLATFORM_FEE_PERCENT }),
                formatDollars(fee),
              ],
              [t("You receive"), formatDollars(amount)],
            ]}
          />
        </div>
        <Button type="submit" busy={cashOut.isPending}>
          {t("Cash out {amount}", { amount: formatDollars(amount) })}
        </Button>
      </Form>
    </Dialog>
  );
}
