import type { Admission } from "../../../../contract/accounts.ts";
import type { SignUpMode } from "../../../../contract/site.ts";
import { msg } from "../../../../contract/words.ts";
import { acquireLock, type Db } from "../../../platform/database/index.ts";
import { forbidden } from "../../../platform/errors.ts";
import { defineEvent } from "../../../platform/jobs/index.ts";
import { loadSiteSettings } from "../../../platform/site-settings.ts";
import { deadInvitation, invitationWorks, returnUse, takeUse } from "./invitations.ts";

/** An account began to wait, or was approved or declined. */
export const admissionChanged = defineEvent<{ userId: number }>("admission changed");

/** Role changes and deletions go one at a time, or the last two admins could each leave the site to the other. */
export async function lockRoles(tx: Db): Promise<void> {
  await acquireLock(tx, "roles");
}

export async function hasAdmin(db: Db): Promise<boolean> {
  const admin = await db
    .selectFrom("users")
    .select("id")
    .where("role", "=", "admin")
    .where("suspendedAt", "is", null)
    .limit(1)
    .executeTakeFirst();
  return admin !== undefined;
}

/** A site with no admin has nobody to invite or approve, and needs an account to make one of. */
export async function signUpMode(db: Db): Promise<SignUpMode> {
  const { signUp } = await loadSiteSettings(db);
  return signUp !== "open" && (await hasAdmin(db)) ? signUp : "open";
}

const turnedAway = (token: string | undefined) =>
  token
    ? deadInvitation()
    : forbidden("invitation_needed", msg("This site is by invitation. Open your invitation's link to join."));

/** Refuses as `passGate` would, but uses nothing up. */
export async function assertGateOpen(db: Db, token: string | undefined): Promise<void> {
  if ((await signUpMode(db)) !== "invitation") return;
  if (!token || !(await invitationWorks(db, token))) throw turnedAway(token);
}

/** Runs `create` if this person may sign up. A working invitation also skips the wait for approval. */
export async function passGate<Account>(
  db: Db,
  token: string | undefined,
  create: (admission: Admission) => Promise<Account>,
): Promise<Account> {
  const mode = await signUpMode(db);
  if (mode === "open") return create("admitted");

  // Taken first, so that two people can't both have an invitation's last use.
  const invitationId = token ? await takeUse(db, token) : undefined;
  if (invitationId) {
    return create("admitted").catch(async (error) => {
      await returnUse(db, invitationId);
      throw error;
    });
  }
  if (mode === "approval") return create("waiting");
  throw turnedAway(token);
}
