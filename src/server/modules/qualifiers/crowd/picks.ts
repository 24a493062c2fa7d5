// Reads a qualifier's picks, and fits them without holding up other requests.
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { groupBy } from "../../../../contract/group-by.ts";
import type { CrowdEvidence } from "../../../../contract/qualifiers/by-crowd.ts";
import { type Fitted, fitting, type Picked, withRuns } from "../../../../contract/qualifiers/strengths.ts";
import type { Db } from "../../../platform/database/index.ts";

export const loserId = sql<number>`case winner_id when first_id then second_id else first_id end`;

const voidsOfPair = sql`qualifier_voids voided
  where (voided.tournament_id, voided.voter_id) = (qualifier_pairs.tournament_id, qualifier_pairs.voter_id)`;
/** Both are for a query on `qualifier_pairs`. */
export const isVoided = sql<boolean>`exists (select from ${voidsOfPair})`;
export const voidReason = sql<string | null>`(select min(reason) from ${voidsOfPair})`;

const VOTERS_PER_STEP = 500;
const SLICES_PER_STEP = 100;

/** Those that count. */
export async function loadPicksByVoter(db: Db, tournamentId: number) {
  // As text, which `pg` hands over as it arrives, and which no plugin searches for keys to rename.
  const { rows } = await sql<{ voter: number; made: string }>`
    select voter_id as voter, json_agg(json_build_array(winner_id, ${loserId}, receipt) order by turn)::text as made
    from qualifier_pairs where tournament_id = ${tournamentId} and winner_id is not null
    group by tournament_id, voter_id having not ${isVoided}`.execute(db);
  const picks = new Map<number, CrowdEvidence["picks"]>();
  for (const [index, { voter, made }] of rows.entries()) {
    picks.set(voter, withRuns(JSON.parse(made)));
    if (index % VOTERS_PER_STEP === 0) await setImmediate();
  }
  return picks;
}

/** As `flat`, which takes ten times as long and would hold up other requests. */
function joined<Item>(lists: Iterable<Item[]>): Item[] {
  const all = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

export const loadPicks = async (db: Db, tournamentId: number) =>
  joined((await loadPicksByVoter(db, tournamentId)).values());

export async function loadVoidedPicks(
  db: Db,
  tournamentId: number,
): Promise<NonNullable<CrowdEvidence["voided"]>> {
  const { rows } = await sql<{ reason: string; made: string }>`
    select reason, json_agg(json_build_array(winner_id, ${loserId}, receipt) order by receipt collate "C")::text as made
    from (
      select voter_id, min(reason) as reason from qualifier_voids where tournament_id = ${tournamentId} group by voter_id
    ) voided
    join qualifier_pairs using (voter_id)
    where tournament_id = ${tournamentId} and winner_id is not null
    group by reason order by reason collate "C"`.execute(db);
  return rows.map(({ reason, made }) => ({ picks: JSON.parse(made), reason }));
}

export async function countVoidedVoters(db: Db, tournamentId: number): Promise<number> {
  const { count } = await db
    .selectFrom("qualifierVoids")
    .select((eb) => eb.fn.count<number>("voterId").distinct().as("count"))
    .where("tournamentId", "=", tournamentId)
    .executeTakeFirstOrThrow();
  return count;
}

/** Sorts a slice at a time: those whose receipts begin with the same two characters. */
export async function byReceipt(picks: CrowdEvidence["picks"]): Promise<CrowdEvidence["picks"]> {
  const slices = groupBy(picks, (pick) => pick[4].charCodeAt(0) * 2 ** 16 + pick[4].charCodeAt(1));
  const sorted = [];
  for (const [, slice] of [...slices].sort(([a], [b]) => a - b)) {
    sorted.push(slice.sort((a, b) => (a[4] < b[4] ? -1 : 1)));
    if (sorted.length % SLICES_PER_STEP === 0) await setImmediate();
  }
  return joined(sorted);
}

export async function fitInSteps(picks: Picked[], field: number[]): Promise<Fitted[]> {
  const steps = fitting(picks, field);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
