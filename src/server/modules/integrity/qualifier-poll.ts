// A qualifier's picks, as the search for rings reads them: a row for each voter, so a ring's "votes" are its voters.
import { INTEGRITY_LIMITS as LIMITS } from "../../../contract/integrity.ts";
import type { Db } from "../../platform/database/index.ts";
import { countPicks, tracedVoters } from "../qualifiers/index.ts";
import type { Poll } from "./reading.ts";
import { loadRings, type StoredRing } from "./searches.ts";

export const qualifierSubject = (tournamentId: number) => `qualifier:${tournamentId}` as const;

export async function pollOfPicks(db: Db, id: number) {
  const { firstAt, picksBy, ...counts } = await countPicks(db, id);
  const picksOf = (voterIds: number[]) =>
    voterIds.reduce((sum, voterId) => sum + (picksBy.get(voterId) ?? 0), 0);
  const poll: Poll = {
    subject: qualifierSubject(id),
    votes: picksOf([...picksBy.keys()]),
    rows: picksBy.size,
    began: firstAt ?? new Date(0),
    page: (afterId, limit) => tracedVoters(id, afterId, limit),
  };
  return { ...counts, picksOf, poll };
}

/** With all their voters as `firstVoteIds`. */
export const loadPickRings = (db: Db, { subject }: Poll) => loadRings(db, subject, LIMITS.votes);

export const listedVoters = (rings: StoredRing[]) => [
  ...new Set(rings.flatMap(({ isVoided, firstVoteIds }) => (isVoided ? [] : firstVoteIds))),
];
