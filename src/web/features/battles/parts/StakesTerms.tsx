import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { hasStakes, REVIEW, splitPot, winnersCredits } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { Amounts } from "../../../ui/Amounts.tsx";
import { useArenaOf } from "../../arenas/index.ts";

/** What an entrant pays and can win, shown before they enter. */
export function StakesTerms({ battle }: { battle: Battle }) {
  const arenaOf = useArenaOf();
  const { data: site } = useQuery(apiQuery("GET /api/site"));
  if (!hasStakes(battle)) return null;
  const { entryFee, runnerUpPrize, bonus, arena } = battle;
  const rows = [
    { label: t("Entry fee"), credits: entryFee },
    { label: t("The winner gets"), credits: winnersCredits(battle) },
    { label: t("The runner-up gets"), credits: runnerUpPrize },
    { label: arenaOf(arena).bonus, credits: bonus },
    { label: t("The host's share of the fees"), credits: splitPot(entryFee * 2).host },
  ];
  return (
    <Amounts rows={rows}>
      {entryFee > 0 &&
        `${t("Your {credits} come back if you withdraw before both clips are ready, or if the battle is cancelled. Leaving later forfeits them.", { credits: formatCredits(entryFee) })} `}
      {t(
        "Credits are paid once both entrants accept the result, or after {hours, plural, one {# hour} other {# hours}}. A draw splits them.",
        { hours: REVIEW.hours },
      )}
      {site?.paidContests === false && ` ${t("Winnings can be spent here, but not cashed out.")}`}
    </Amounts>
  );
}
