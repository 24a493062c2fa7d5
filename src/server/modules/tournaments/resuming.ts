import { type Db, readClock } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { notifyAudience } from "./news.ts";
import { restartClipTime } from "./rules/match.ts";
import { qualifierTimes, type TournamentState, timingOf, updateMatch, updateStageTerms } from "./state.ts";

/** Each waiting match, and judging that fell due, gets back the time that it had. Set times for later rounds stay, since people have planned by them. */
export async function endPause(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  pausedAt: Date,
  actorId?: number,
) {
  const { id, stage, clipSeconds } = tournament;
  const now = await readClock(tx);
  for (const match of stage.matches.filter(({ decision }) => !decision)) {
    const lost = now.getTime() - Math.max(pausedAt.getTime(), match.pairedAt.getTime());
    const later = (time: Date) => new Date(time.getTime() + lost);
    await updateMatch(tx, match, {
      pairedAt: restartClipTime(later(timingOf(tournament, stage, match).clipsDueAt), clipSeconds, now),
      seedDecidesAt: match.seedDecidesAt && later(match.seedDecidesAt),
    });
  }
  const { entriesCloseAt, closesAt } = qualifierTimes(stage);
  if (closesAt && closesAt <= now && !stage.closedAt) {
    const later = new Date(closesAt.getTime() + now.getTime() - pausedAt.getTime());
    await updateStageTerms(tx, tournament, 0, {
      schedule: [entriesCloseAt?.toISOString() ?? null, later.toISOString()],
    });
  }
  await tx.updateTable("tournaments").set({ pausedAt: null }).where("id", "=", id).execute();
  await notifyAudience(platform, tx, tournament, { event: "cup_resumed", isAnew: true }, { except: actorId });
}
