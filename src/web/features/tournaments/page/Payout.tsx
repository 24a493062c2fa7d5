import { useQuery } from "@tanstack/react-query";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { HOST_PERCENT } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Amounts } from "../../../ui/Amounts.tsx";
import { payoutOf } from "../wording.ts";

export function Payout({ tournament }: { tournament: Tournament }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const { entryFee } = tournament;
  const { host, first, second } = payoutOf(tournament);
  const rows = [
    { label: t("Entry fee"), credits: entryFee },
    { label: t("Champion"), credits: first },
    { label: t("Runner-up"), credits: second },
    { label: t("The host's share of the fees"), credits: host },
  ];
  if (rows.every(({ credits }) => credits === 0)) return null;
  return (
    <Amounts rows={rows}>
      {entryFee > 0 &&
        `${t("The champion gets {percent}% of all the fees, and the host the rest.", { percent: 100 - HOST_PERCENT })} `}
      {t("Credits are paid after the final's review. A drawn final splits them.")}
      {site?.paidContests === false && ` ${t("Winnings can be spent here, but not cashed out.")}`}
    </Amounts>
  );
}
