import type { ReactNode } from "react";
import { formatCredits } from "../../../contract/credits.ts";
import { t } from "../../../contract/words.ts";
import { ApiError } from "../../lib/api.ts";
import { rich } from "../../lib/rich.tsx";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { useWallet } from "./use-wallet.ts";

interface SpendButtonProps {
  amount: number;
  attempt: { isPending: boolean; error: unknown };
  disabled?: boolean;
  children: ReactNode;
}

/** Submits the form, under the reader's balance. When that is too small it leads to the wallet instead. */
export function SpendButton({ amount, attempt, disabled, children }: SpendButtonProps) {
  const { data: wallet } = useWallet();
  const balance = wallet && wallet.spendable + wallet.earned;
  const shortBy = balance === undefined ? 0 : amount - balance;
  // With no answer, the balance may be short because the first try was paid. Only a retry can tell.
  const wasRefused = attempt.error instanceof ApiError && attempt.error.status < 500;
  const awaitsAnswer = attempt.isPending || (Boolean(attempt.error) && !wasRefused);

  return (
    <div className="flex flex-col gap-3">
      <p className="flex flex-wrap justify-between gap-x-3 rounded-thumb bg-surface px-4 py-3">
        {rich("Your balance <b>{credits}</b>", {
          b: <strong className="tabular-nums" />,
          credits: balance === undefined ? "…" : formatCredits(balance),
        })}
      </p>
      {shortBy > 0 && !awaitsAnswer ? (
        <>
          <p role="status" className="font-semibold text-error">
            {t("You are {credits} short.", { credits: formatCredits(shortBy) })}
          </p>
          <ButtonLink to="/wallet">{t("Get credits")}</ButtonLink>
        </>
      ) : (
        <Button type="submit" busy={attempt.isPending} disabled={disabled}>
          {children}
        </Button>
      )}
    </div>
  );
}
