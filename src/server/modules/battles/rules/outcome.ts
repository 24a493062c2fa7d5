import { leader, type Side, type Split } from "../../../../contract/battles.ts";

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

/** Most rounds won wins, then most votes in all. Still level is a draw: chance never decides. */
export function decideVerdict(rounds: Split[]): Verdict {
  const total = sumSplits(rounds);
  if (total.left + total.right === 0) return "no_votes";
  return leader(roundsWon(rounds)) ?? leader(total) ?? "draw";
}
