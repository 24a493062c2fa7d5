import "./tables.ts";
import { hash } from "node:crypto";
import { sql } from "kysely";
import { byCrowd, type CrowdEvidence, rate } from "../../../../contract/qualifiers/by-crowd.ts";
import type { Ranker } from "../ranker.ts";
import { byReceipt, fitInSteps, loadPicks, loadVoidedPicks } from "./picks.ts";
import { showings } from "./progress.ts";
import { dealableEntries } from "./roster.ts";

export const crowdRanker: Ranker<CrowdEvidence> = {
  method: byCrowd,
  async loadEvidence(db, { id }) {
    const [picks, voided] = [await byReceipt(await loadPicks(db, id)), await loadVoidedPicks(db, id)];
    return voided.length > 0 ? { picks, voided } : { picks };
  },
  rank: async ({ picks }, field) => rate(await fitInSteps(picks, field)),
  // With its keys in order and no fractions, the text is canonical as it stands.
  hashEvidence: (text) => hash("sha256", text),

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
