// Reads a qualifier's picks, and fits them without holding up other requests.
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { CrowdEvidence } from "../../../../contract/qualifiers/by-crowd.ts";
import {
  type Fitted,
  fitting,
  type Picks,
  VOTERS_PER_STEP,
} from "../../../../contract/qualifiers/strengths.ts";
import type { Db } from "../../../platform/database/index.ts";

export const loserId = sql<number>`case winner_id when first_id then second_id else first_id end`;

export async function loadPicks(db: Db, tournamentId: number): Promise<CrowdEvidence["voters"]> {
  // As text, which `pg` hands over as it arrives, and which no plugin searches for keys to rename.
  const { rows } = await sql<{ picks: string }>`
    select json_agg(json_build_array(winner_id, ${loserId}, receipt) order by turn)::text as picks
    from qualifier_pairs where tournament_id = ${tournamentId} and winner_id is not null
    group by voter_id order by min(receipt collate "C")`.execute(db);
  const voters: CrowdEvidence["voters"] = [];
  for (const { picks } of rows)
    if (voters.push(JSON.parse(picks)) % VOTERS_PER_STEP === 0) await setImmediate();
  return voters;
}

export async function fitInSteps(voters: Picks[], field: number[]): Promise<Fitted[]> {
  const steps = fitting(voters, field);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await setImmediate();
  }
}
