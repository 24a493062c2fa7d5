// A guardian consents from an adult account of their own, and can withdraw at any time.
import type { Consent } from "../../../contract/api/payments.ts";
import { WALLET_SIGNAL } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, isTrue, now, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertAdult, findMember, isAdult, loadPeople } from "../accounts/index.ts";
import { notify } from "../notifications/index.ts";
import { isBlocked } from "../social/index.ts";

const WARDS_LISTED = 50;

interface Pair {
  userId: number;
  guardianId: number;
}

function signalAll({ push }: Platform, tx: Db, ...userIds: number[]): void {
  for (const id of userIds) push.signal(tx, `user:${id}`, WALLET_SIGNAL);
}

async function toConsents(
  db: Db,
  rows: { personId: number; consentedAt: Date | null }[],
): Promise<Consent[]> {
  const people = await loadPeople(
    db,
    rows.map(({ personId }) => personId),
  );
  return rows.map(({ personId, consentedAt }) => ({
    person: people.get(personId),
    consentedAt: consentedAt?.toISOString() ?? null,
  }));
}

export async function loadGuardian(db: Db, userId: number): Promise<Consent | null> {
  const rows = await db
    .selectFrom("guardians")
    .select(["guardianId as personId", "consentedAt"])
    .where("userId", "=", userId)
    .execute();
  return (await toConsents(db, rows))[0] ?? null;
}

/** A block hides a request, but not a consent, which must stay within reach to be withdrawn. */
export async function loadWards(db: Db, guardianId: number): Promise<Consent[]> {
  const rows = await db
    .selectFrom("guardians")
    .select(["userId as personId", "consentedAt"])
    .where("guardianId", "=", guardianId)
    .where((eb) =>
      eb("consentedAt", "is not", null).or(eb.not(isBlocked(guardianId, eb.ref("guardians.userId")))),
    )
    .orderBy("consentedAt")
    .limit(WARDS_LISTED)
    .execute();
  return toConsents(db, rows);
}

/** The name that the guardian signed with, or null for an adult, who needs none. */
export async function requireConsent(db: Db, userId: number): Promise<string | null> {
  if (await isAdult(db, userId)) return null;
  const row = await db
    .selectFrom("guardians")
    .select("signedName")
    .where("userId", "=", userId)
    .executeTakeFirst();
  if (row?.signedName) return row.signedName;
  throw forbidden("consent_needed", msg("Under 18, payouts need the consent of a parent or guardian."));
}

/** Anyone can be asked, since a refusal here would give away their age. */
export async function askGuardian(platform: Platform, userId: number, username: string): Promise<void> {
  const { db } = platform;
  if (await isAdult(db, userId))
    throw conflict("no_consent_needed", msg("Adults need no guardian's consent."));
  const guardianId = (await findMember(db, username))?.id;
  if (!guardianId || (await isTrue(db, isBlocked(userId, guardianId)))) {
    throw badInput("unknown_user", msg("Nobody has that username.")).about("username");
  }
  if (guardianId === userId)
    throw badInput("is_self", msg("You can't be your own guardian.")).about("username");

  await transact(db, async (tx) => {
    const request = { guardianId, signedName: null, consentedAt: null };
    await tx
      .insertInto("guardians")
      .values({ userId, ...request })
      .onConflict((earlier) =>
        earlier.column("userId").doUpdateSet(request).where("guardians.guardianId", "<>", guardianId),
      )
      .execute();
    const notice = { to: [guardianId], actorId: userId };
    await notify(platform, tx, { ...notice, event: "consent_asked", subject: `ward:${userId}` });
    signalAll(platform, tx, userId, guardianId);
  });
}

export function giveConsent(platform: Platform, pair: Pair, signedName: string): Promise<void> {
  const { userId, guardianId } = pair;
  return transact(platform.db, async (tx) => {
    await assertAdult(tx, guardianId, "consent");
    const { numUpdatedRows } = await tx
      .updateTable("guardians")
      .set({ signedName, consentedAt: now })
      .where((eb) => eb.and(pair))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw notFound(msg("That request doesn't exist."));
    const notice = { to: [userId], actorId: guardianId };
    await notify(platform, tx, { ...notice, event: "consent_given", subject: `ward:${userId}` });
    signalAll(platform, tx, userId, guardianId);
  });
}

export async function withdrawConsent(platform: Platform, pair: Pair): Promise<void> {
  await platform.db
    .deleteFrom("guardians")
    .where((eb) => eb.and(pair))
    .execute();
  signalAll(platform, platform.db, pair.userId, pair.guardianId);
}
