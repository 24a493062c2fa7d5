// What becomes of a guest's votes: they join an account, or are forgotten.
import { sql } from "kysely";
import { GUEST_LIMITS, SAME_VOTER } from "../../../../contract/battles.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { changeBattle } from "../life-cycle.ts";
import { moveVotes } from "../review/voiding.ts";
import { NO_TRACES } from "./traces.ts";
import { castBy } from "./voter.ts";

const byGuest = (browserId: string) => castBy({ userId: null, browserId });

const isInOpenRound = sql<boolean>`exists (
  select from battles where id = votes.battle_id and status = 'live' and current_round = votes.round
)`;

export const isInEndedBattle = sql<boolean>`exists (
  select from battles where id = votes.battle_id and ended_at is not null
)`;

/** For a query on `votes`: whether this account could not have cast it, having voted or having a part. */
const isBarred = (userId: number) => sql<boolean>`(
  exists (select from votes own where own.user_id = ${userId} and own.battle_id = votes.battle_id and own.round = votes.round)
  or exists (select from battles where id = votes.battle_id and ${userId} = any(insider_ids || host_id))
  or exists (select from entries where battle_id = votes.battle_id and user_id = ${userId})
  or exists (select from judges where battle_id = votes.battle_id and user_id = ${userId})
)`;

/** Under the battle's lock, so that the account can't cast a vote between the check and the merge. */
function mergeInOpenRound(platform: Platform, battleId: number, userId: number, browserId: string) {
  return changeBattle(platform, platform.db, battleId, async (tx) => {
    const own = sql<boolean>`battle_id = ${battleId} and ${byGuest(browserId)} and ${isInOpenRound}`;
    const barred = await tx.selectFrom("votes").select("id").where(own).where(isBarred(userId)).execute();
    if (barred.length > 0)
      await moveVotes(tx, battleId, { reason: SAME_VOTER, voteIds: barred.map(({ id }) => id) });
    // One that a moderator had voided must not come back with the rest of its group.
    await tx
      .updateTable("votes")
      .set(barred.length > 0 ? { voidReason: SAME_VOTER } : { userId })
      .where(own)
      .execute();
  });
}

/** A vote that would be the account's second leaves the count, unless its round has been published. */
export async function mergeGuestVotes(platform: Platform, userId: number, browserId: string): Promise<void> {
  const { db } = platform;
  const votes = await db
    .selectFrom("votes")
    .select(["battleId", isInOpenRound.as("isOpen")])
    .where(byGuest(browserId))
    .execute();
  if (votes.length === 0) return;
  for (const { battleId } of votes.filter(({ isOpen }) => isOpen))
    await mergeInOpenRound(platform, battleId, userId, browserId);
  await db
    .updateTable("votes")
    .set({ userId })
    .where(byGuest(browserId))
    .where(sql<boolean>`not ${isInOpenRound} and not ${isBarred(userId)}`)
    .execute();
}

/** Returns how many stay linked: forgetting a vote before its battle ends would be a way to cast another. */
export async function forgetGuestVotes(db: Db, browserId: string): Promise<number> {
  await db
    .updateTable("votes")
    .set({ browserId: null, ...NO_TRACES })
    .where(byGuest(browserId))
    .where(isInEndedBattle)
    .execute();
  const kept = await db.selectFrom("votes").select("id").where(byGuest(browserId)).execute();
  return kept.length;
}

/** Also forgets the browsers of deleted accounts, whose other traces went with them. */
export async function forgetOldGuests(db: Db): Promise<void> {
  const isOld = sql`created_at < ${secondsFromNow(-GUEST_LIMITS.keptDays * DAY_SECONDS)}`;
  await db
    .updateTable("votes")
    .set({ browserId: null })
    .where("browserId", "is not", null)
    .where(sql<boolean>`(${isOld} or (user_id is not null and network_hash is null and ${isInEndedBattle}))`)
    .execute();
}
