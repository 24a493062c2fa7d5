import { useQuery } from "@tanstack/react-query";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../../contract/tournaments.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Amounts } from "../../../ui/Amounts.tsx";
import { payoutOf } from "../wording.ts";

export function Payout({ tournament }: { tournament: Tournament }) {
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  const { entryFee, status } = tournament;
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
      {entryFee > 0 && hasNotStarted(status) && "The pot grows with each entrant. "}
      This is what a final that is played and won pays, after its review.
      {site?.paidContests === false && " Winnings can be spent here, but not cashed out."}
    </Amounts>
  );
}
