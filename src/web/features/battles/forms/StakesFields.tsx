import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { formatCredits } from "../../../../contract/credits.ts";
import { HOST_PERCENT, type Stakes, totalPrizes } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { useFeatures } from "../../../lib/features.tsx";
import type { Fields } from "../../../lib/fields.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { CreditsField } from "../../../ui/CreditsField.tsx";
import { useWallet } from "../../ledger/index.ts";

function EscrowNote({ amount }: { amount: number }) {
  const { data: wallet } = useWallet();
  if (!useFeatures().wallet)
    return (
      <p role="status" className="callout text-sm">
        {t("This site has switched off its wallet, so no new credits can be put at stake.")}
      </p>
    );
  return (
    <p className="text-sm text-muted">
      {amount > 0
        ? t("{credits} are set aside from your wallet now, and come back if nobody wins them.", {
            credits: formatCredits(amount),
          })
        : t("Prizes are set aside from your wallet now, and come back if nobody wins them.")}{" "}
      {wallet && (
        <Link to="/wallet" target="_blank" className="font-semibold text-link">
          {t("You have {credits}.", { credits: formatCredits(wallet.spendable + wallet.earned) })}
        </Link>
      )}
    </p>
  );
}

interface StakesFieldsProps {
  fields: Fields<Omit<Stakes, "bonus">>;
  /** A tournament has none. */
  bonus?: { name: string; value: number; onChange(credits: number): void };
  official?: boolean;
}

export function StakesFields({ fields, bonus, official }: StakesFieldsProps) {
  const { values, bind } = fields;
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <CreditsField {...bind("prize")} label={t("Prize")} />
        <CreditsField {...bind("runnerUpPrize")} label={t("Runner-up")} />
      </div>
      {bonus && (
        <CreditsField
          {...bonus}
          label={t("Bonus")}
          hint={t("You award it to either entrant after the vote.")}
        />
      )}
      {official ? (
        <p className="text-sm text-muted">{t("The treasury pays.")}</p>
      ) : (
        <EscrowNote amount={totalPrizes({ ...values, bonus: bonus?.value ?? 0 })} />
      )}
      {(site?.paidContests || values.entryFee > 0) && (
        <CreditsField
          {...bind("entryFee")}
          label={t("Entry fee")}
          hint={t(
            "None, or 500 to 50,000. The host gets {hostPercent}% of the fees and can't compete; the winner gets the rest.",
            { hostPercent: HOST_PERCENT },
          )}
        />
      )}
    </>
  );
}
