import { useQuery } from "@tanstack/react-query";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { HOST_PERCENT } from "../../../../contract/stakes.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Amounts } from "../../../ui/Amounts.tsx";
import { payoutOf } from "../wording.ts";

export function Payout({ tournament }: { tournament: Tournament }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const { entryFee } = tournament;
  const { host, first, second } = payoutOf(tournament);
  const rows = [
    { label: "Entry fee", credits: entryFee },
    { label: "Champion", credits: first },
    { label: "Runner-up", credits: second },
    { label: "The host's share of the fees", credits: host },
  ];
  if (rows.every(({ credits }) => credits === 0)) return null;
  return (
    <Amounts rows={rows}>
      {entryFee > 0 && `The champion gets ${100 - HOST_PERCENT}% of all the fees, and the host the rest. `}
      Credits are paid after the final's review. A drawn final splits them.
      {site?.paidContests === false && " Winnings can be spent here, but not cashed out."}
    </Amounts>
  );
}
