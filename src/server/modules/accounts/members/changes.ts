// What admins change about an account, in person or through an invitation.

import { ACCOUNT_SIGNAL, type Admission, NOT_ADMITTED, type Role } from "../../../../contract/accounts.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { refreshLogins } from "../logins.ts";
import { admissionChanged, hasAdmin, lockRoles } from "./admission.ts";
import { deadInvitation, takeUse } from "./invitations.ts";

function lockAccount(tx: Db, id: number) {
  return tx
    .selectFrom("users")
    .select(["role", "admission", "verified"])
    .where("id", "=", id)
    .where("deletedAt", "is", null)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg("That user doesn't exist.")));
}

async function change(
  platform: Platform,
  tx: Db,
  userId: number,
  changes: { role?: Role; admission?: Admission; verified?: boolean },
): Promise<void> {
  await tx.updateTable("users").set(changes).where("id", "=", userId).execute();
  if (changes.admission) await platform.jobs.announce(tx, admissionChanged, { userId });
  refreshLogins(platform, tx, userId);
  platform.push.signal(tx, `user:${userId}`, ACCOUNT_SIGNAL);
}

/** With no `actorId` it is the operator's word, which also admits an account that was kept out. */
export function setRole(platform: Platform, userId: number, role: Role, actorId: number | null = null) {
  return transact(platform.db, async (tx) => {
    await lockRoles(tx);
    const before = await lockAccount(tx, userId);
    if (before.role === role) return;
    if (before.admission !== "admitted") {
      if (actorId) throw conflict("not_admitted", msg("Approve this account before giving it a role."));
      await change(platform, tx, userId, { admission: "admitted" });
    }
    await change(platform, tx, userId, { role });
    if (before.role === "admin" && !(await hasAdmin(tx))) {
      throw conflict("last_admin", msg("This is the site's only admin. Make someone else an admin first."));
    }
    const detail = { code: "changed", from: before.role, to: role } as const;
    await recordStaffAction(tx, { actorId, action: "role_changed", subject: `user:${userId}`, detail });
  });
}

export function setVerified(platform: Platform, userId: number, verified: boolean, actorId: number) {
  return transact(platform.db, async (tx) => {
    if ((await lockAccount(tx, userId)).verified === verified) return;
    await change(platform, tx, userId, { verified });
    const action = verified ? "tick_given" : "tick_taken";
    await recordStaffAction(tx, { actorId, action, subject: `user:${userId}` });
  });
}

export function setAdmission(platform: Platform, userId: number, admission: Admission, actorId: number) {
  return transact(platform.db, async (tx) => {
    const before = await lockAccount(tx, userId);
    if (before.admission === admission) return;
    if (before.admission === "admitted") {
      throw conflict("already_admitted", msg("This account is already in. To keep it out, suspend it."));
    }
    await change(platform, tx, userId, { admission });
    const action = admission === "admitted" ? "sign_up_approved" : "sign_up_declined";
    await recordStaffAction(tx, { actorId, action, subject: `user:${userId}` });
  });
}

/** For someone who signed up before their link reached them. It doesn't overrule an admin who declined them. */
export function acceptInvitation(platform: Platform, userId: number, token: string) {
  return transact(platform.db, async (tx) => {
    const { admission } = await lockAccount(tx, userId);
    if (admission === "admitted") return;
    if (admission === "declined") throw forbidden("not_admitted", NOT_ADMITTED.declined);
    if (!(await takeUse(tx, token))) throw deadInvitation();
    await change(platform, tx, userId, { admission: "admitted" });
  });
}
