// Searches a battle as its voting ends, and again when a suspect result's count changes.
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { countVotes, isVoiding, screeningDue, settleScreening } from "../battles/index.ts";
import { changesResult, pollOf } from "./battle-poll.ts";
import { loadRings, type Searcher } from "./searches.ts";

export function screeningJob(platform: Platform, search: Searcher): JobHandler {
  const { db, log } = platform;
  const job = screeningDue.listen("integrity:screen", async ({ battleId }, { signal }) => {
    // The last batch of the voiding asks again.
    if (await isVoiding(db, battleId)) return;
    const { poll, voided } = await pollOf(db, battleId);
    const isSearched = await search(poll, signal).then(
      () => true,
      (err) => {
        signal.throwIfAborted();
        log.error({ err, battleId }, "a battle's votes could not be searched for rings");
        return false;
      },
    );
    await settleScreening(platform, battleId, async (tx, count) => {
      // A moderator may have reopened voting, or voided a group, during the search.
      const now = await countVotes(tx, battleId);
      if (now.votes !== poll.votes || now.voided !== voided) return null;
      // A search that fails leaves the result to a moderator, who can ask for the report again.
      return !isSearched || changesResult(count, await loadRings(tx, poll.subject));
    });
  });
  return { ...job, lane: "screening" };
}
