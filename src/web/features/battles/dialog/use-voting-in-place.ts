import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { formatCountdown } from "../../../lib/format.ts";
import { siteNow } from "../../../lib/site-clock.ts";
import { toast } from "../../../lib/toast.ts";
import { reportRepeat, useVoting, type Voting } from "../use-voting.ts";

function castText({ votingMode, roundEndsAt }: Battle, round: number): string {
  if (votingMode === "immediate") return t("Vote cast! Results will be shown immediately.");
  if (votingMode === "rounds") return t("Vote cast for Round {round}! Next round starts soon.", { round });
  const msLeft = roundEndsAt ? Math.max(0, Date.parse(roundEndsAt) - siteNow()) : 0;
  return t("Vote cast! Results in {time}.", { time: formatCountdown(Math.ceil(msLeft / 1000)) });
}

/** Voting away from the battle's own page, where a toast answers each try. */
export function useVotingInPlace(battle: Battle): Voting {
  const voting = useVoting(battle, ({ round }) => toast({ title: castText(battle, round) }));
  if (voting.state !== "voted" || battle.votingMode !== "immediate") return voting;
  return { ...voting, vote: (side) => reportRepeat(battle, side) };
}
