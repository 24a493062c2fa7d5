import "./tables.ts";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { byCrowd, type CrowdEvidence, rate } from "../../../../contract/qualifiers/by-crowd.ts";
import type { Ranker } from "../ranker.ts";
import { byReceipt, fitInSteps, loadPicks, loadVoidedPicks } from "./picks.ts";
import { showings } from "./progress.ts";
import { dealableEntries } from "./roster.ts";

const PICKS_PER_STEP = 10_000;

/** With its keys in order and no fractions, the text is canonical as it stands. */
async function serialise({ picks, voided }: CrowdEvidence) {
  const slices = [];
  for (let from = 0; from < picks.length; from += PICKS_PER_STEP) {
    slices.push(JSON.stringify(picks.slice(from, from + PICKS_PER_STEP)).slice(1, -1));
    await setImmediate();
  }
  return `{"picks":[${slices.join(",")}]${voided ? `,"voided":${JSON.stringify(voided)}` : ""}}`;
}

export const crowdRanker: Ranker<CrowdEvidence> = {
  method: byCrowd,
  async loadEvidence(db, { id }) {
    const [picks, voided] = [await byReceipt(await loadPicks(db, id)), await loadVoidedPicks(db, id)];
    return voided.length > 0 ? { picks, voided } : { picks };
  },
  rank: async ({ picks }, field) => rate(await fitInSteps(picks, field)),
  serialise,

  /** It waits for one showing each, and not for the fair number, which a small crowd might never reach. */
  async countUnjudged(db, { id }) {
    const { rows } = await sql<{ count: number }>`
      with entry as (${dealableEntries(db, id)})
      select count(*) from (
        select user_id from entry where (select count(*) from entry) > 1
        except select user_id from (${showings(id)}) shown
      ) unjudged`.execute(db);
    return rows[0]?.count ?? 0;
  },
};
