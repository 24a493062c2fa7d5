import { BATTLE_LIMITS, INVITATIONS_SIGNAL } from "../../../contract/battles.ts";
import { type Db, holds } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { findMember } from "../accounts/index.ts";
import { isBlocked } from "../social/index.ts";
import { assertNotJudging } from "./judges.ts";
import { changeBattle } from "./life-cycle.ts";
import { tellInvitee } from "./news.ts";
import { assertNotAMatch } from "./terms.ts";

/** The id of the person whom a host means. `field` is the input that held the name. */
export async function findInvitee(db: Db, hostId: number, username: string, field: string): Promise<number> {
  const person = await findMember(db, username);
  if (!person || (await holds(db, isBlocked(hostId, person.id)))) {
    throw badInput(`There is nobody to invite with the username ${username}.`, "unknown_user").about(field);
  }
  if (person.id === hostId)
    throw badInput("As the host you can take a seat without an invitation.").about(field);
  return person.id;
}

/** Inviting again changes nothing, so someone who has declined is not asked twice. */
export async function addInvitation(
  platform: Platform,
  tx: Db,
  battleId: number,
  userId: number,
): Promise<void> {
  await tx
    .insertInto("invitations")
    .values({ battleId, userId })
    .onConflict((existing) => existing.doNothing())
    .execute();
  platform.push.signal(tx, `user:${userId}`, INVITATIONS_SIGNAL);
  await tellInvitee(platform, tx, battleId, userId);
}

export function invite(
  platform: Platform,
  battleId: number,
  hostId: number,
  username: string,
): Promise<void> {
  return changeBattle(platform, platform.db, battleId, async (tx, battle) => {
    if (battle.hostId !== hostId) throw forbidden("Only the host can invite.");
    assertNotAMatch(battle);
    if (battle.status !== "open" || battle.seats.length === 2)
      throw conflict("battle_full", "This battle has no free seat.");
    const invited = await tx
      .selectFrom("invitations")
      .select("userId")
      .where("battleId", "=", battleId)
      .execute();
    if (invited.length >= BATTLE_LIMITS.invitations) {
      throw conflict(
        "too_many_invitations",
        `A battle takes at most ${BATTLE_LIMITS.invitations} invitations.`,
      );
    }
    const inviteeId = await findInvitee(tx, hostId, username, "username");
    await assertNotJudging(tx, battleId, inviteeId, "username");
    await addInvitation(platform, tx, battleId, inviteeId);
  });
}

export async function declineInvitation(
  { db, push }: Platform,
  battleId: number,
  userId: number,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("invitations")
    .set({ declined: true })
    .where((eb) => eb.and({ battleId, userId }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw notFound("invitation");
  push.signal(db, `battle:${battleId}`);
}
