import type { TipSettings, TipTerms } from "../../../contract/api/tips.ts";
import { TIP_LIMITS } from "../../../contract/tips.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { isAdult, isMember } from "../accounts/index.ts";
import { areFriends, isBlocked } from "../social/index.ts";

const DEFAULTS: TipSettings = { acceptsTips: true, minimum: TIP_LIMITS.smallest };

export async function loadSettings(db: Db, userId: number): Promise<TipSettings> {
  const saved = await db
    .selectFrom("tipSettings")
    .select(["acceptsTips", "minimum"])
    .where("userId", "=", userId)
    .executeTakeFirst();
  return saved ?? DEFAULTS;
}

export async function saveSettings(db: Db, userId: number, settings: TipSettings): Promise<TipSettings> {
  await db
    .insertInto("tipSettings")
    .values({ userId, ...settings })
    .onConflict((saved) => saved.column("userId").doUpdateSet(settings))
    .execute();
  return settings;
}

/** A block or a suspension looks like tips being off, so that this doesn't tell of it. */
export async function loadTerms(db: Db, fromUserId: number, toUserId: number): Promise<TipTerms> {
  const { kind, suspendedAt, isCutOff, isFriend } = await db
    .selectFrom("users")
    .select(["kind", "suspendedAt"])
    .select([isBlocked(fromUserId, toUserId).as("isCutOff"), areFriends(fromUserId, toUserId).as("isFriend")])
    .where("id", "=", toUserId)
    .where(isMember)
    .executeTakeFirstOrThrow(() => notFound(msg("That person doesn't exist.")));
  const { acceptsTips, minimum } = await loadSettings(db, toUserId);
  if (!acceptsTips || isCutOff || suspendedAt || kind === "bot")
    return { ...DEFAULTS, acceptsTips: false, acceptsMessage: false };
  // A tip must not be a way around the rule that minors exchange messages with friends only.
  const acceptsMessage = isFriend || ((await isAdult(db, toUserId)) && (await isAdult(db, fromUserId)));
  return { acceptsTips, minimum, acceptsMessage };
}
