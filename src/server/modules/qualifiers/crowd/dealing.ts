// Deals pairs to a batch of one qualifier's voters.
import { sql } from "kysely";
import type { Pair } from "../../../../contract/api/qualifiers-pairs.ts";
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import { anyOf, prepared, type Slots } from "../../../platform/database/index.ts";
import { overloaded } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type History, loadVoters } from "./histories.ts";
import { isOpen } from "./is-open.ts";
import { dealableEntries, keepRoster, type Roster } from "./roster.ts";
import type { Bar } from "./voters.ts";

/** A deal is tried again if another process was first, or an entry has gone meanwhile. */
const TRIES = 4;

type NewPairs = { id: number } & Record<"voterIds" | "turns" | "firstIds" | "secondIds", number[]>;

/** In key order, or two processes' batches would deadlock. */
const storePairs = prepared(
  (_db, sent: Slots<NewPairs>) => sql<{ id: number; voterId: number }>`
    insert into qualifier_pairs (tournament_id, voter_id, turn, first_id, second_id)
    select ${sent.id}::int, * from unnest(
      ${sent.voterIds}::int[], ${sent.turns}::int[], ${sent.firstIds}::int[], ${sent.secondIds}::int[]
    ) order by 2
    on conflict do nothing returning id, voter_id`,
);

/** The pair that stands, or else a new one, which has no id yet. */
function choose({ entries, dealer }: Roster, voterId: number, history: History) {
  const last = history.at(-1);
  if (last && !last.winnerId && !last.isSkipped && last.userIds.every((userId) => entries.has(userId)))
    return { voterId, history, userIds: last.userIds, id: last.id };
  const userIds = dealer.deal(voterId, history);
  return userIds && { voterId, history, userIds, id: undefined };
}

export function createDealing(platform: Platform, id: number, rosters = keepRoster(platform, id)) {
  const { db } = platform;

  /** Whether the roster still holds. Those that it lacks may be back, which matters only if it would pass over them. */
  async function isRight({ entries }: Roster, dealtIds: number[], passedIds: number[]): Promise<boolean> {
    const userIds = [...new Set([...dealtIds, ...passedIds])];
    const { present } = await db
      .selectFrom(dealableEntries(db, id).where("tournamentEntrants.userId", "=", anyOf(userIds)).as("entry"))
      .select(sql<number[]>`coalesce(array_agg(user_id), '{}')`.as("present"))
      .executeTakeFirstOrThrow();
    const shown = new Set(present);
    return userIds.every((userId) => entries.has(userId) === shown.has(userId));
  }

  async function tryDealing(voterIds: number[], results: Map<number, Pair | Bar | null>): Promise<void> {
    const [roster, voters] = await Promise.all([rosters.current(), loadVoters(db, id, voterIds)]);
    const admitted = voters.filter((voter) => !voter.bar);
    const chosen = admitted.flatMap(({ voterId, history }) => choose(roster, voterId, history) ?? []);
    const idsIn = (pairs: { userIds: number[] }[]) => pairs.flatMap(({ userIds }) => userIds);
    const unanswered = admitted.flatMap(({ history }) => history.slice(-1)).filter((pair) => !pair.winnerId);
    if (!(await isRight(roster, idsIn(chosen), idsIn(unanswered)))) {
      await rosters.reload();
      return;
    }

    const fresh = chosen.filter((pair) => !pair.id);
    const stored = await storePairs(db, {
      id,
      voterIds: fresh.map(({ voterId }) => voterId),
      turns: fresh.map(({ history }) => history.length + 1),
      firstIds: fresh.map(({ userIds }) => userIds[0]),
      secondIds: fresh.map(({ userIds }) => userIds[1]),
    });
    const storedIds = new Map(stored.map((row) => [row.voterId, row.id]));
    for (const voter of voters) results.set(voter.voterId, voter.bar);
    for (const { voterId, history, userIds, id: pairId = storedIds.get(voterId) } of chosen) {
      if (!pairId) results.delete(voterId);
      else
        results.set(voterId, {
          id: pairId,
          entries: userIds.flatMap((userId) => roster.entries.get(userId) ?? []),
          stayingUserId:
            userIds.find((userId) => userId === history.findLast((pair) => pair.winnerId)?.winnerId) ?? null,
          judged: history.filter(({ winnerId }) => winnerId).length,
          skipsLeft: PAIR_LIMITS.skips - history.filter(({ isSkipped }) => isSkipped).length,
        });
    }
  }

  return async function deal(voterIds: number[]): Promise<(Pair | Bar | null)[]> {
    if (!(await isOpen(db, id))) return voterIds.map(() => null);
    const results = new Map<number, Pair | Bar | null>();
    for (let tries = 0; tries < TRIES; tries++) {
      const waiting = voterIds.filter((voterId) => !results.has(voterId));
      await tryDealing(waiting, results);
      if (waiting.every((voterId) => results.has(voterId)))
        return voterIds.map((voterId) => results.get(voterId) ?? null);
    }
    throw overloaded();
  };
}
