import { useMutation, useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { X } from "lucide-react";
import type { Purchase } from "../../../contract/api/payments.ts";
import { formatCredits } from "../../../contract/credits.ts";
import type { PurchaseStatus } from "../../../contract/payments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery } from "../../lib/queries.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";
import { useCheckOnReturn } from "./provider.tsx";

const WAITING = "bg-warning-tint text-warning";
const FAILED = "bg-error-tint text-error";
const LOOKS: Record<PurchaseStatus, string> = {
  open: WAITING,
  processing: WAITING,
  paid: "bg-success-tint text-success",
  failed: FAILED,
  expired: FAILED,
};

const lookOf = ({ status, takenBack }: Purchase) => (takenBack > 0 ? WAITING : LOOKS[status]);

function wordResult({ status, credits, takenBack }: Purchase): string {
  const bought = formatCredits(credits);
  if (takenBack > 0)
    return t("You bought {bought}. A refund or dispute took back {takenBack}.", {
      bought,
      takenBack: formatCredits(takenBack),
    });
  return {
    open: t("Confirming your payment. Your {bought} will arrive even if you leave this page.", { bought }),
    processing: t("Your payment can take a few days to clear. Your {bought} will arrive when it does.", {
      bought,
    }),
    paid: t("You bought {bought}.", { bought }),
    failed: t("Your payment didn't go through, so no credits were added."),
    expired: t("That checkout ran out of time, and you weren't charged."),
  }[status];
}

/** What became of the purchase that the buyer has just come back from. */
export function CheckoutResult({ reference, onClose }: { reference: string; onClose(): void }) {
  const input = { params: { reference } };
  const result = useQuery(apiQuery("GET /api/wallet/purchases/:reference", input));
  const check = useMutation({ mutationFn: () => api("POST /api/wallet/purchases/:reference/check", input) });
  useCheckOnReturn(result.data?.status === "open", check.mutate);
  return (
    <Loaded query={result} skeleton={<Skeleton className="h-15 rounded-thumb" />}>
      {(purchase) => (
        <div className={clsx("flex items-center gap-3 rounded-thumb p-3 ps-4", lookOf(purchase))}>
          <p role="status" className="flex-1 font-semibold">
            {wordResult(purchase)}
          </p>
          <IconButton icon={X} label={t("Dismiss")} variant="plain" small onClick={onClose} />
        </div>
      )}
    </Loaded>
  );
}
