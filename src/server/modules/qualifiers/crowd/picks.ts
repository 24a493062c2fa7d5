// Reads a qualifier's picks, and fits them without holding up other requests.
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { groupBy } from "../../../../contract/group-by.ts";
import type { CrowdEvidence } from "../../../../contract/qualifiers/by-crowd.ts";
import { type Fitted, fitting, type Picked, withRuns } from "../../../../contract/qualifiers/strengths.ts";
import type { Db } from "../../../platform/database/index.ts";

export const loserId = sql<number>`case winner_id when first_id then second_id else first_id end`;

const VOTERS_PER_STEP = 500;

export async function loadPicks(db: Db, tournamentId: number): Promise<CrowdEvidence["picks"]> {
  // As text, which `pg` hands over as it arrives, and which no plugin searches for keys to rename.
  const { rows } = await sql<{ made: string }>`
    select json_agg(json_build_array(winner_id, ${loserId}, receipt) order by turn)::text as made
    from qualifier_pairs where tournament_id = ${tournamentId} and winner_id is not null
    group by voter_id`.execute(db);
  const picks: CrowdEvidence["picks"] = [];
  for (const [index, { made }] of rows.entries()) {
    picks.push(...withRuns<[string]>(JSON.parse(made)));
    if (index % VOTERS_PER_STEP === 0) await setImmediate();
  }
  return picks;
}

/** Sorts a slice at a time: those whose receipts begin alike. */
export async function byReceipt(picks: CrowdEvidence["picks"]): Promise<CrowdEvidence["picks"]> {
  const slices = groupBy(picks, (pick) => pick[4].charCodeAt(0));
  const sorted = [];
  for (const [, slice] of [...slices].sort(([a], [b]) => a - b)) {
    sorted.push(slice.sort((a, b) => (a[4] < b[4] ? -1 : 1)));
    await setImmediate();
  }
  return sorted.flat();
}

export async function fitInSteps(picks: Picked[], field: number[]): Promise<Fitted[]> {
  const steps = fitting(picks, field);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
