// A battle's votes, as the search for rings reads them, and what its result would be without some.
import type { CountedResult } from "../../../contract/api/integrity.ts";
import { decideVerdict, sumSplits } from "../../../contract/verdict.ts";
import type { Db } from "../../platform/database/index.ts";
import { type Count, countVotes, tracedVotes } from "../battles/index.ts";
import type { Poll } from "./reading.ts";
import type { StoredRing } from "./searches.ts";

export const subjectOf = (battleId: number) => `battle:${battleId}` as const;

export async function pollOf(db: Db, id: number) {
  const { firstAt, ...counts } = await countVotes(db, id);
  const poll: Poll = {
    subject: subjectOf(id),
    votes: counts.votes,
    began: firstAt ?? new Date(0),
    page: (afterId, limit) => tracedVotes(id, afterId, limit),
  };
  return { ...counts, poll };
}

/** Rings that were voided are already out of the count. */
export function resultWithout(
  { splits, seats, picks, crowdIsJudge }: Count,
  rings: StoredRing[],
): CountedResult {
  const rounds = splits.map((split) => ({ ...split }));
  for (const { round, side: entryId, votes } of rings.flatMap((ring) =>
    ring.isVoided ? [] : ring.tallies,
  )) {
    const [split, seat] = [rounds[round - 1], seats.find(({ id }) => id === entryId)];
    if (split && seat) split[seat.side] = Math.max(0, split[seat.side] - votes);
  }
  return { ...sumSplits(rounds), rounds, verdict: decideVerdict(rounds, picks, crowdIsJudge) };
}

export const changesResult = (count: Count, rings: StoredRing[]) =>
  !count.seats.some((seat) => seat.forfeited) &&
  resultWithout(count, []).verdict !== resultWithout(count, rings).verdict;
