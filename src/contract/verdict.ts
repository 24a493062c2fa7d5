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

/**
 * Most of the judges' picks win. Where they are level, or there are no judges, the crowd decides: most
 * rounds won, then most votes in all. Still level is a draw: chance never decides.
 */
export function decideVerdict(rounds: Split[], picks: Split = { left: 0, right: 0 }): Verdict {
  const total = sumSplits(rounds);
  if (isEmpty(total) && isEmpty(picks)) return "no_votes";
  return leader(picks) ?? leader(roundsWon(rounds)) ?? leader(total) ?? "draw";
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
