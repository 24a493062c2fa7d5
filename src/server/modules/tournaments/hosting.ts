import type { NewTournament } from "../../../contract/api/tournaments.ts";
import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertBeatUsable } from "../battles/index.ts";
import { assertFeeAllowed } from "../stakes/index.ts";
import { assertNotEnded, mayCancel } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { abandon } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { changeAsOrganiser } from "./organising.ts";
import { escrowPrizes } from "./stakes.ts";
import { allJudgeIds, needsClip } from "./state.ts";
import { setPoster, settleTerms } from "./terms.ts";

async function assertMayHostMore(db: Db, hostId: number): Promise<void> {
  const unfinished = await db
    .selectFrom("tournaments")
    .select("id")
    .where("hostId", "=", hostId)
    .where("endedAt", "is", null)
    .execute();
  if (unfinished.length < TOURNAMENT_LIMITS.unfinishedPerHost) return;
  throw conflict(
    "too_many_tournaments",
    msg(
      "You already host {count, plural, one {# tournament} other {# tournaments}}. Finish or cancel one first.",
      { count: unfinished.length },
    ),
  );
}

export function createTournament(platform: Platform, db: Db, hostId: number, request: NewTournament) {
  const { title, description = "", rules = "", otherPrizes = [], posterMediaId } = request;
  return transact(db, async (tx) => {
    const terms = await settleTerms(tx, hostId, request);
    await assertBeatUsable(tx, request.trackId);
    await assertMayHostMore(tx, hostId);
    await assertFeeAllowed(platform, tx, hostId, terms.entryFee);
    const tournament = await tx
      .insertInto("tournaments")
      .values({ hostId, title, description, rules, otherPrizes, ...terms })
      .returningAll()
      .executeTakeFirstOrThrow();
    if (posterMediaId) await setPoster(tx, tournament.id, hostId, posterMediaId);
    await escrowPrizes(platform, tx, tournament);
    await changeTournament(platform, tx, tournament.id, (_tx, created) =>
      notifyAudience(
        platform,
        tx,
        created,
        { event: "judge_named", actorId: hostId },
        { named: allJudgeIds(created) },
      ),
    );
    return tournament.id;
  });
}

export function remindEntrants(platform: Platform, id: number, hostId: number): Promise<void> {
  return changeAsOrganiser(platform, platform.db, id, hostId, async (tx, tournament) => {
    const day = Math.floor((await readClock(tx)).getTime() / DAY_MS);
    const named = tournament.members
      .filter((member) => needsClip(tournament, member))
      .map(({ userId }) => userId);
    await notifyAudience(platform, tx, tournament, { event: "clip_asked", source: `day:${day}` }, { named });
  });
}

export function cancelTournament(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    if (!mayCancel(tournament, viewer)) {
      throw forbidden(
        "too_late_to_cancel",
        msg(
          "The host can cancel until the first match begins, or its qualifier closes. After that, only a moderator who isn't in it can.",
        ),
      );
    }
    await abandon(platform, tx, tournament, viewer.id);
    if (viewer.id === tournament.hostId) return;
    await recordStaffAction(tx, {
      actorId: viewer.id,
      action: "tournament_cancelled",
      subject: `tournament:${id}`,
    });
  });
}
