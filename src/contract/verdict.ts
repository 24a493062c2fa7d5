import { leader, type Side, type Split } from "./battles.ts";

export type Verdict = Side | "draw" | "no_votes";

export function sumSplits(splits: Split[]): Split {
  return {
    left: splits.reduce((sum, split) => sum + split.left, 0),
    right: splits.reduce((sum, split) => sum + split.right, 0),
  };
}

/** A tied round goes to nobody. */
export function roundsWon(rounds: Split[]): Split {
  const wonBy = (side: Side) => rounds.filter((round) => leader(round) === side).length;
  return { left: wonBy("left"), right: wonBy("right") };
}

const isEmpty = ({ left, right }: Split) => left + right === 0;

/** Most rounds won, then most votes in all. */
const crowdsChoice = (rounds: Split[]) => leader(roundsWon(rounds)) ?? leader(sumSplits(rounds));

/** The judges' picks, with the crowd's choice as one more where the host asked for that. */
export function panelSplit(rounds: Split[], picks: Split, crowdIsJudge: boolean): Split {
  const side = crowdIsJudge ? crowdsChoice(rounds) : null;
  return side ? { ...picks, [side]: picks[side] + 1 } : picks;
}

/** Most of the panel's picks win. Where they are level, or there are none, the crowd decides. Chance never does. */
export function decideVerdict(
  rounds: Split[],
  picks: Split = { left: 0, right: 0 },
  crowdIsJudge = false,
): Verdict {
  if (isEmpty(sumSplits(rounds)) && isEmpty(picks)) return "no_votes";
  return leader(panelSplit(rounds, picks, crowdIsJudge)) ?? crowdsChoice(rounds) ?? "draw";
}

/** How many judges picked each side. */
export function splitOfPicks(
  judges: { entryId: number | null }[],
  entries: { id: number; side: Side }[],
): Split {
  const picksFor = (side: Side) => {
    const entry = entries.find((candidate) => candidate.side === side);
    return judges.filter(({ entryId }) => entryId === entry?.id).length;
  };
  return { left: picksFor("left"), right: picksFor("right") };
}
