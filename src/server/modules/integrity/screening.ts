// Searches a battle as its voting ends, and again when a suspect result's count changes.
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { isVoiding, screeningDue, settleScreening } from "../battles/index.ts";
import { changesResult, pollOf } from "./battle-poll.ts";
import { loadRings, type Searcher } from "./searches.ts";

export function screeningJob(platform: Platform, search: Searcher): JobHandler {
  const { db, log } = platform;
  const job = screeningDue.listen("integrity:screen", async ({ battleId }, { signal }) => {
    // The last batch of the voiding asks again.
    if (await isVoiding(db, battleId)) return;
    const { poll } = await pollOf(db, battleId);
    const rings = await search(poll, signal).then(
      () => loadRings(db, poll.subject),
      (err) => {
        signal.throwIfAborted();
        log.error({ err, battleId }, "a battle's votes could not be searched for rings");
      },
    );
    // A search that fails leaves the result to a moderator, who can ask for the report again.
    await settleScreening(platform, battleId, (count) => !rings || changesResult(count, rings));
  });
  return { ...job, lane: "screening" };
}
