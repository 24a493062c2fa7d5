import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { formatCredits, formatDollars, PLATFORM_FEE_PERCENT } from "../../../../contract/credits.ts";
import { MIN_PAYOUT_CREDITS, PAYOUT_RULES, splitPayout } from "../../../../contract/payments.ts";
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
      toast({ title: `You asked for a payout of ${formatDollars(payout.amount)}` });
      onClose();
    },
  });

  return (
    <Dialog
      title="Cash out"
      description={isPlay ? "This is play money, and nothing real is paid." : undefined}
      onClose={onClose}
    >
      <Form onSubmit={cashOut.mutate} error={cashOut.error} fields={["credits"]}>
        <CreditsField
          name="credits"
          label="Credits"
          hint={`From ${formatCredits(MIN_PAYOUT_CREDITS)} to ${formatCredits(most)}.`}
          min={MIN_PAYOUT_CREDITS}
          max={most}
          value={credits}
          onChange={setCredits}
        />
        <div className="rounded-thumb bg-surface p-4">
          <Figures
            rows={[
              [`Platform fee (${PLATFORM_FEE_PERCENT}%)`, formatDollars(fee)],
              ["You receive", formatDollars(amount)],
            ]}
          />
        </div>
        <Button type="submit" busy={cashOut.isPending}>
          Cash out {formatDollars(amount)}
        </Button>
      </Form>
    </Dialog>
  );
}
