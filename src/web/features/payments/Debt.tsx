import { useMutation } from "@tanstack/react-query";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { toast } from "../../lib/toast.ts";
import { Button } from "../../ui/Button.tsx";

const NOTHING_TO_PAY_WITH = {
  title: t("Nothing to pay with"),
  description: t("Credits that were given to you can't pay this debt. Buy credits, or earn some."),
};

export function Debt({ amount }: { amount: number }) {
  const repay = useMutation({
    mutationFn: () => api("POST /api/wallet/debt/repay"),
    onSuccess({ hasPaid }) {
      toast(hasPaid ? { title: t("Paid towards your debt") } : NOTHING_TO_PAY_WITH);
    },
    meta: { failure: t("Couldn't pay your debt") },
  });
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-card bg-error-tint p-5 text-error">
      <p className="flex-1 basis-64">
        <strong className="block text-lg font-extrabold">
          {t("You owe {credits}", { credits: formatCredits(amount) })}
        </strong>
        {t(
          "A purchase or a ticket was refunded or disputed after its credits were spent. Spending and payouts are frozen until this is paid. Credits that you buy go to it first.",
        )}
      </p>
      <Button variant="danger" busy={repay.isPending} onClick={() => repay.mutate()}>
        {t("Pay from my balance")}
      </Button>
    </div>
  );
}
