// Staff act only on those below them, and so never on themselves.

import { hasRole, ROLES, type Role } from "../../../contract/accounts.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { AuditAction } from "../../platform/audit-phrases.ts";
import type { Db } from "../../platform/database/index.ts";
import { forbidden, notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";

type Staff = Pick<Viewer, "id" | "role">;

export const rolesBelow = (role: Role) => ROLES.filter((other) => !hasRole(other, role));

export async function assertOutranks(db: Db, staff: Staff, userId: number): Promise<void> {
  if (userId === staff.id)
    throw forbidden("own_case", msg("This concerns you, so someone else must decide."));
  const { role } = await db
    .selectFrom("users")
    .select("role")
    .where("id", "=", userId)
    .executeTakeFirstOrThrow(() => notFound(msg("That user doesn't exist.")));
  if (hasRole(role, staff.role))
    throw forbidden("outranked", msg("You can't act on staff of your own role or a higher one."));
}

/** For staff who are about to change something of someone else's: checks their rank, and logs it. */
export async function overrule(tx: Db, staff: Staff, ownerId: number, action: AuditAction, detail: string) {
  await assertOutranks(tx, staff, ownerId);
  await recordStaffAction(tx, { actorId: staff.id, action, subject: `user:${ownerId}`, detail });
}
