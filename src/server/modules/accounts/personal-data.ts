import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { deletedUsername, isDeleted } from "../../../contract/accounts.ts";
import { t } from "../../../contract/words.ts";
import { type Db, now } from "../../platform/database/index.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadSiteName } from "../../platform/site-settings.ts";
import { endSessions } from "./devices/sessions.ts";
import { farewellLetter } from "./letters.ts";
import { loadMe } from "./people.ts";

const OWN_TABLES = [
  "credentials",
  "twoFactors",
  "passkeys",
  "knownDevices",
  "accountLinks",
  "formerUsernames",
  "idempotencyKeys",
] as const;

/** The column can't be empty, and this is nobody's. */
const NO_BIRTH_DATE = "1900-01-01";

async function isLastAdmin(db: Db, userId: number): Promise<boolean> {
  const admins = await db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "admin")
    .where((eb) => eb("suspendedAt", "is", null).or("id", "=", userId))
    .execute();
  return admins.length === 1 && admins[0]?.id === userId;
}

async function leaveTombstone(platform: Platform, tx: Db, userId: number): Promise<void> {
  const owner = await loadMe(tx, userId);
  if (isDeleted(owner)) return;
  if (owner.emailVerified) await platform.mail.queue(tx, farewellLetter(owner, await loadSiteName(tx)));
  await tx
    .updateTable("users")
    .set({
      deletedAt: now,
      username: deletedUsername(userId),
      name: "",
      // Random, so that nobody can sign up with it first.
      email: `${randomUUID()}@deleted.invalid`,
      emailVerified: false,
      emailSignsIn: false,
      image: null,
      timeZone: null,
      language: null,
      browserLanguage: null,
      birthDate: NO_BIRTH_DATE,
      role: "user",
      verified: false,
      twoFactorEnabled: false,
      suspendedAt: null,
    })
    .where("id", "=", userId)
    .execute();
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    account: sql`
      select id, username, name, email, email_verified, birth_date, role, admission, verified,
        two_factor_enabled, login_notifications, time_zone, language, browser_language, suspended_at, created_at
      from users where id = ${userId}`,
    formerUsernames: sql`select username, created_at as changed_at from former_usernames where user_id = ${userId}`,
    sessions: sql`
      select ip_address, user_agent, created_at, updated_at as last_active_at
      from sessions where user_id = ${userId} order by id`,
    devices: sql`select ip_address, user_agent, signed_in_at from known_devices where user_id = ${userId}`,
    invitations: sql`select note, uses, max_uses, expires_at from sign_up_invitations where created_by = ${userId}`,
    providers: sql`
      select provider_id as provider, account_id, created_at from credentials
      where user_id = ${userId} and password is null order by id`,
    passkeys: sql`select name, created_at from passkeys where user_id = ${userId} order by id`,
  }),

  async obstacles(db, userId) {
    if ((await loadMe(db, userId)).isSample) {
      const text = t(
        "Everyone shares the demo's sample accounts. To try this, create an account of your own.",
      );
      return [{ text, path: null }];
    }
    if (!(await isLastAdmin(db, userId))) return [];
    return [{ text: t("You are this site's only admin. Make someone else an admin first."), path: null }];
  },

  consequences: async () => [
    t(
      "You are signed out everywhere. Your name, email address, date of birth, password and devices are erased, and your username becomes free for a new account.",
    ),
  ],

  async erase(tx, userId) {
    await endSessions(platform, tx, userId);
    for (const table of OWN_TABLES) await tx.deleteFrom(table).where("userId", "=", userId).execute();
    await tx
      .updateTable("signUpInvitations")
      .set({ expiresAt: now })
      .where("createdBy", "=", userId)
      .execute();
    await leaveTombstone(platform, tx, userId);
  },
});
