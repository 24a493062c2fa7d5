// Searches a qualifier's picks as its judging closes.
import type { Db } from "../../platform/database/index.ts";
import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { pickScreeningDue, prepareWhatIf, settlePickScreening } from "../qualifiers/index.ts";
import { loadTournament } from "../tournaments/index.ts";
import { listedVoters, loadPickRings, pollOfPicks } from "./qualifier-poll.ts";
import type { Searcher } from "./searches.ts";

async function doRingsDecide(db: Db, search: Searcher, id: number, signal: AbortSignal): Promise<boolean> {
  const { poll } = await pollOfPicks(db, id);
  await search(poll, signal);
  const suspects = listedVoters(await loadPickRings(db, poll));
  if (suspects.length === 0) return false;
  const changeWithout = await prepareWhatIf(db, await loadTournament(db, id));
  return (await changeWithout(suspects)).dropOut.length > 0;
}

export function pickScreeningJob(platform: Platform, search: Searcher): JobHandler {
  const job = pickScreeningDue.listen("integrity:screen-picks", async ({ tournamentId }, { signal }) => {
    const isSuspect = await doRingsDecide(platform.db, search, tournamentId, signal).catch((err) => {
      signal.throwIfAborted();
      platform.log.error({ err, tournamentId }, "a qualifier's picks could not be searched for rings");
      // It is left to a moderator, who can ask for the report again.
      return true;
    });
    await settlePickScreening(platform, tournamentId, isSuspect);
  });
  return { ...job, lane: "screening" };
}
