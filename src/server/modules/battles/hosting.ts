import { isDeepStrictEqual } from "node:util";
import { type Expression, sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import type { NewBattle, Terms } from "../../../contract/api/battles.ts";
import { BATTLE_LIMITS, isBeforeStart } from "../../../contract/battles.ts";
import { stakesOf, totalPrizes } from "../../../contract/stakes.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, isTrue, readClock, transact } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import { assertFeature, hasFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import { titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { wasDeleted } from "../accounts/index.ts";
import { copyLimits, findOpenArena, prizesOf } from "../arenas/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { isBlocked } from "../social/index.ts";
import { assertFeeAllowed, escrowPrizes } from "../stakes/index.ts";
import { notifyAudience } from "./audiences.ts";
import { assertBeatUsable, assertMadeToTerms } from "./clip-terms.ts";
import { assertClipsFit } from "./entries.ts";
import { addInvitation, findInvitee } from "./invitations.ts";
import { assertNotJudging, findJudges, loadJudges, seatJudges, usernamesOf } from "./judges.ts";
import { advanceBattle, announceStatus, changeBattle, takeStep } from "./life-cycle.ts";
import { assertRunByHost, rulesOf } from "./managers.ts";
import { isInvolved } from "./review/referees.ts";
import type { BattleRow } from "./tables.ts";
import { assertTermsFit, settleTerms, termsOf } from "./terms.ts";

/** What only the site's own code may set, such as a manager and its columns, or the limits of a contest that it is part of. */
export type Extras = Partial<Omit<BattleRow, "id" | "hostId" | "status" | keyof Terms>>;

async function appointJudges(platform: Platform, tx: Db, battle: BattleRow, usernames: string[]) {
  const { id, hostId: actorId } = battle;
  const { appliesBlocks, notifiesOfLineUp } = rulesOf(battle);
  const before = (await loadJudges(tx, [battle])).map(({ userId }) => userId);
  const judgeIds = await findJudges(tx, usernames, appliesBlocks ? actorId : null);
  await seatJudges(tx, id, judgeIds);
  if (!notifiesOfLineUp) return judgeIds;
  const added = judgeIds.filter((userId) => !before.includes(userId));
  const dropped = before.filter((userId) => !judgeIds.includes(userId));
  await notifyAudience(platform, tx, id, { event: "judge_named", actorId, isAnew: true }, { named: added });
  await notifyAudience(
    platform,
    tx,
    id,
    { event: "judge_dropped", actorId, isAnew: true },
    { named: dropped },
  );
  return judgeIds;
}

/** Creates an open battle and returns its id. With no `hostId` the site hosts, and the treasury pays. */
export function createBattle(
  platform: Platform,
  db: Db,
  hostId: number | null,
  terms: Terms,
  extras: Extras = {},
) {
  return transact(db, async (tx) => {
    if (terms.streamed) assertFeature(platform, "live");
    await assertFeeAllowed(platform, tx, hostId, terms.entryFee ?? 0);
    const limits = extras.limits ?? (await copyLimits(tx, terms.arena));
    const battle = await tx
      .insertInto("battles")
      .values({ hostId, ...settleTerms(terms, limits, await readClock(tx)), ...extras })
      .returningAll()
      .executeTakeFirstOrThrow();
    if (totalPrizes(battle) > 0) await escrowPrizes(platform, tx, battle);
    if (terms.judges?.length) await appointJudges(platform, tx, battle, terms.judges);
    await announceStatus(platform, tx, battle.id, battle.status);
    await advanceBattle(platform, tx, battle.id);
    return battle.id;
  });
}

async function assertMayHostMore(db: Db, hostId: number): Promise<void> {
  const waiting = await db
    .selectFrom("battles")
    .select("id")
    .where("hostId", "=", hostId)
    .where("status", "=", "open")
    .execute();
  if (waiting.length < BATTLE_LIMITS.waitingPerHost) return;
  throw conflict(
    "too_many_battles",
    msg("You already host {count, plural, one {# open battle} other {# open battles}}. Cancel one first.", {
      count: waiting.length,
    }),
  );
}

export async function hostBattle(platform: Platform, viewer: Viewer, request: NewBattle): Promise<number> {
  const { invite = [], official, ...terms } = request;
  if (official && viewer.role !== "admin")
    throw forbidden("not_admin", msg("Only admins can set an official battle."));

  const prizes =
    official && hasFeature(platform, "wallet") && prizesOf(await findOpenArena(platform.db, terms.arena));
  if (terms.prize || terms.runnerUpPrize || terms.bonus) assertFeature(platform, "wallet");
  assertTermsFit({ ...prizes, ...terms });

  return transact(platform.db, async (tx) => {
    await assertMayHostMore(tx, viewer.id);
    await assertBeatUsable(tx, terms.trackId);
    const id = await createBattle(platform, tx, official ? null : viewer.id, {
      ...prizes,
      ...terms,
      inviteOnly: terms.inviteOnly ?? invite.length > 0,
    });
    if (official)
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "official_battle_set",
        subject: `battle:${id}`,
      });
    for (const username of invite) {
      const inviteeId = await findInvitee(tx, viewer.id, username, "invite");
      await assertNotJudging(tx, id, inviteeId, "invite");
      await addInvitation(platform, tx, id, inviteeId);
    }
    return id;
  });
}

export function changeTerms(platform: Platform, battleId: number, userId: number, changes: Partial<Terms>) {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    if (battle.hostId !== userId) throw forbidden("not_host", msg("Only the host can change the terms."));
    assertRunByHost(battle);
    if (battle.status !== "open")
      throw conflict("terms_frozen", msg("The terms can only change while a battle is open."));
    if (battle.answeredPostId)
      throw conflict("terms_frozen", msg("An answer's terms can't change once it has been sent."));
    if (battle.seats.some((seat) => seat.userId !== userId)) {
      throw conflict("terms_frozen", msg("Someone has joined on these terms, so they can't change."));
    }
    // A form sends back the title that it was shown, which nobody typed if it had been removed.
    const isRetitled = changes.title !== undefined && changes.title !== titleOf(battle);
    const wanted = { ...termsOf(battle), ...stakesOf(battle), ...changes };
    assertTermsFit({ judges: await usernamesOf(tx, battle.judges), ...wanted });
    const terms = {
      ...settleTerms(wanted, await copyLimits(tx, wanted.arena, battle), await readClock(tx)),
      ...(isRetitled ? { titlePhrase: null } : { title: battle.title }),
    };
    if (terms.streamed) assertFeature(platform, "live");
    if (terms.streamed !== battle.streamed && battle.seats.length > 0) {
      throw conflict(
        "host_is_seated",
        msg("Withdraw your own entry before changing between clips and streams."),
      );
    }
    for (const seat of terms.streamed ? [] : battle.seats) await assertClipsFit(tx, terms, seat.clips);
    if (terms.trackId !== battle.trackId) await assertBeatUsable(tx, terms.trackId);
    for (const clip of battle.seats.flatMap(({ clips }) => clips))
      await assertMadeToTerms(tx, terms, userId, clip);
    await assertFeeAllowed(platform, tx, userId, terms.entryFee);
    if (terms.entryFee > 0 && battle.seats.length > 0) {
      throw conflict("host_is_seated", msg("Withdraw your own entry before setting a fee.")).about(
        "entryFee",
      );
    }
    await tx.updateTable("battles").set(terms).where("id", "=", battleId).execute();
    if (
      !isDeepStrictEqual({ ...battle, ...terms }, { ...battle, criteria: JSON.stringify(battle.criteria) })
    ) {
      await notifyAudience(platform, tx, battleId, { event: "terms_changed", actorId: userId, isAnew: true });
      await signalNotified(platform, tx, `battle:${battleId}`);
    }
    const judgeIds = changes.judges && (await appointJudges(platform, tx, battle, changes.judges));
    if (battle.seats.some((seat) => judgeIds?.includes(seat.userId))) {
      throw conflict("host_is_seated", msg("You can't judge a battle that you are in.")).about("judges");
    }
    if (totalPrizes(terms) !== totalPrizes(battle)) await escrowPrizes(platform, tx, { ...battle, ...terms });
  });
}

export function cancelBattle(platform: Platform, battleId: number, viewer: Viewer): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const isHost = battle.hostId === viewer.id;
    // A moderator who is losing must not be able to call the battle off.
    const isReferee = hasRole(viewer.role, "moderator") && !(await isInvolved(tx, battleId, viewer.id));
    if (!isHost && !isReferee) throw forbidden("not_host", msg("Only the host can cancel this battle."));
    if (battle.endedAt) throw conflict("already_ended", msg("This battle has already ended."));
    if (isHost) assertRunByHost(battle);
    if (isHost && !isBeforeStart(battle.status))
      throw conflict("already_live", msg("A host can't cancel once voting has begun."));
    await takeStep(platform, tx, battle, { kind: "cancel", reason: isHost ? "host" : "moderator" });
    if (!isHost)
      await recordStaffAction(tx, {
        actorId: viewer.id,
        action: "battle_cancelled",
        subject: `battle:${battleId}`,
      });
  });
}

/** For the site's own battles, once nobody more can come to fill them. */
export function cancelIfOpen(platform: Platform, db: Db, battleId: number): Promise<void> {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    if (battle.status === "open")
      await takeStep(platform, tx, battle, { kind: "cancel", reason: "unfilled" });
  });
}

/** For a manager that has no more use for it. */
export function cancelUnlessEnded(
  platform: Platform,
  db: Db,
  battleId: number,
  reason: "moderator" | "organiser" = "moderator",
): Promise<void> {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    if (!battle.endedAt) await takeStep(platform, tx, battle, { kind: "cancel", reason });
  });
}

/** Lets a lone entrant wait for a rival. The battle starts no sooner than this, and ends if they leave. */
export async function awaitRival(tx: Db, battleId: number, earliestStart: Date): Promise<void> {
  await tx
    .updateTable("battles")
    .set({ earliestStart, endsWhenEmpty: true })
    .where("id", "=", battleId)
    .execute();
}

/** Returns the rematch's id. Whoever asks second is led to the same one. */
export function rematch(platform: Platform, battleId: number, userId: number): Promise<number> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const entrantIds = battle.seats.map((seat) => seat.userId);
    if (![battle.hostId, ...entrantIds].includes(userId))
      throw forbidden("not_in_battle", msg("Only the host and entrants can ask for a rematch."));
    assertRunByHost(battle);
    if (battle.status !== "completed") throw conflict("no_result", msg("A rematch follows a result."));

    const existing = await tx
      .selectFrom("battles")
      .select("id")
      .where("rematchOf", "=", battleId)
      .where("status", "<>", "cancelled")
      .executeTakeFirst();
    if (existing) return existing.id;

    await assertMayHostMore(tx, userId);
    const judges = await usernamesOf(tx, battle.judges);
    const terms = { ...termsOf(battle), judges, startsAt: null, inviteOnly: true };
    const id = await createBattle(platform, tx, userId, terms, {
      rematchOf: battleId,
      titlePhrase: battle.titlePhrase,
    });
    for (const rivalId of entrantIds.filter((entrantId) => entrantId !== userId)) {
      if ((await isTrue(tx, isBlocked(userId, rivalId))) || (await isTrue(tx, wasDeleted(rivalId))))
        throw forbidden("blocked", msg("This rematch isn't available."));
      await addInvitation(platform, tx, id, rivalId);
    }
    return id;
  });
}

/** Locks those of these battles that are open, and returns their ids, oldest first. */
export async function lockOpenAmong(tx: Db, ids: Expression<{ battleId: number }>): Promise<number[]> {
  const battles = await tx
    .selectFrom("battles")
    .select("id")
    .where(sql<boolean>`id in ${ids}`)
    .where("status", "=", "open")
    .orderBy("id")
    .forUpdate()
    .execute();
  return battles.map(({ id }) => id);
}
