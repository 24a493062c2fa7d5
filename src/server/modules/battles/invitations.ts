import { BATTLE_LIMITS, INVITATIONS_SIGNAL } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { findMember } from "../accounts/index.ts";
import { isBlocked } from "../social/index.ts";
import { notifyAudience } from "./audiences.ts";
import { assertNotJudging } from "./judges.ts";
import { changeBattle, takeStep } from "./life-cycle.ts";
import { assertRunByHost } from "./managers.ts";

/** The id of the person whom a host means. `field` is the input that held the name. */
export async function findInvitee(db: Db, hostId: number, username: string, field: string): Promise<number> {
  const person = await findMember(db, username);
  if (!person || (await isTrue(db, isBlocked(hostId, person.id)))) {
    throw badInput(
      "unknown_user",
      msg("There is nobody to invite with the username {username}.", { username }),
    ).about(field);
  }
  if (person.id === hostId)
    throw badInput("is_host", msg("As the host you can enter without an invitation.")).about(field);
  return person.id;
}

/** Someone who declined or withdrew is asked again. For one who has yet to answer, it changes nothing. */
export async function addInvitation(
  platform: Platform,
  tx: Db,
  battleId: number,
  userId: number,
): Promise<void> {
  const isNew = await tx
    .insertInto("invitations")
    .values({ battleId, userId })
    .onConflict((earlier) =>
      earlier
        .columns(["battleId", "userId"])
        .doUpdateSet({ declined: false, withdrew: false })
        .where("invitations.declined", "=", true),
    )
    .returning("userId")
    .executeTakeFirst();
  if (!isNew) return;
  const { hostId } = await tx
    .selectFrom("battles")
    .select("hostId")
    .where("id", "=", battleId)
    .executeTakeFirstOrThrow();
  platform.push.signal(tx, `user:${userId}`, INVITATIONS_SIGNAL);
  await notifyAudience(
    platform,
    tx,
    battleId,
    { event: "invitation", actorId: hostId, isAnew: true },
    { named: [userId] },
  );
}

export function invite(
  platform: Platform,
  battleId: number,
  hostId: number,
  username: string,
): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    if (battle.hostId !== hostId) throw forbidden("not_host", msg("Only the host can invite."));
    assertRunByHost(battle);
    if (battle.status !== "open" || battle.seats.length === 2 || battle.answeredPostId)
      throw conflict("battle_full", msg("This battle isn't taking entries."));
    const inviteeId = await findInvitee(tx, hostId, username, "username");
    if (battle.seats.some((seat) => seat.userId === inviteeId)) {
      throw conflict("already_seated", msg("That person has already entered.")).about("username");
    }
    const invited = await tx
      .selectFrom("invitations")
      .select("userId")
      .where("battleId", "=", battleId)
      .where("userId", "<>", inviteeId)
      .execute();
    if (invited.length >= BATTLE_LIMITS.invitations) {
      throw conflict(
        "too_many_invitations",
        msg("A battle takes at most {invitations, plural, one {# invitation} other {# invitations}}.", {
          invitations: BATTLE_LIMITS.invitations,
        }),
      );
    }
    await assertNotJudging(tx, battleId, inviteeId, "username");
    await addInvitation(platform, tx, battleId, inviteeId);
  });
}

export function declineInvitation(platform: Platform, battleId: number, userId: number): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    const key = { battleId, userId };
    const { declined } = await tx
      .selectFrom("invitations")
      .select("declined")
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow(() => notFound(msg("That invitation doesn't exist.")));
    if (declined || battle.seats.some((seat) => seat.userId === userId)) return;
    await tx
      .updateTable("invitations")
      .set({ declined: true })
      .where((eb) => eb.and(key))
      .execute();
    platform.push.signal(tx, `user:${userId}`, INVITATIONS_SIGNAL);
    if (battle.status !== "open") return;
    if (battle.answeredPostId) return takeStep(platform, tx, battle, { kind: "cancel", reason: "declined" });
    await notifyAudience(platform, tx, battleId, { event: "declined", actorId: userId, isAnew: true });
  });
}
