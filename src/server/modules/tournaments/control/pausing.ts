import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import { now, readClock } from "../../../platform/database/index.ts";
import { conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { assertNotEnded } from "../guards.ts";
import { logAct } from "../log.ts";
import { notifyAudience } from "../news.ts";
import { changeAsOrganiser } from "../organising.ts";
import { endPause } from "../resuming.ts";

export function pauseTournament(
  platform: Platform,
  id: number,
  actorId: number,
  reason?: string,
): Promise<void> {
  return changeAsOrganiser(platform, platform.db, id, actorId, async (tx, tournament) => {
    assertNotEnded(tournament);
    if (tournament.pausedAt) return;
    if (tournament.status !== "running")
      throw conflict("not_started", msg("It hasn't started, so there is nothing to pause."));
    // Or a host could hold the entrants' fees for ever.
    const { maxDays } = TOURNAMENT_LIMITS;
    if ((await readClock(tx)).getTime() - tournament.createdAt.getTime() > maxDays * DAY_MS)
      throw conflict(
        "too_old",
        msg("A tournament can't be paused after its first {maxDays} days.", { maxDays }),
      );
    await tx.updateTable("tournaments").set({ pausedAt: now }).where("id", "=", id).execute();
    await logAct(platform, tx, id, { actorId, act: { kind: "paused" }, reason });
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "cup_paused", isAnew: true },
      { except: actorId },
    );
  });
}

export function resumeTournament(platform: Platform, id: number, actorId: number): Promise<void> {
  return changeAsOrganiser(platform, platform.db, id, actorId, async (tx, tournament) => {
    if (!tournament.pausedAt) return;
    await logAct(platform, tx, id, { actorId, act: { kind: "resumed" } });
    await endPause(platform, tx, tournament, tournament.pausedAt, actorId);
  });
}
