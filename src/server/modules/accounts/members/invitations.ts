// Links that let people sign up. Only their hashes are kept.

import { sql } from "kysely";
import type { NewSignUpInvitation, SignUpInvitation } from "../../../../contract/api/accounts-members.ts";
import type { Page } from "../../../../contract/api/fields.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import { type Db, desc, now, readPage, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { forbidden, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { digest, newToken } from "../tokens.ts";

const opensWith = (token: string) =>
  sql<boolean>`token_hash = ${digest(token)} and uses < max_uses and expires_at > ${now}`;

export const deadInvitation = () =>
  forbidden(
    "dead_invitation",
    msg("This invitation has expired, been used up or been revoked. Ask for a new one."),
  );

export function createInvitation(
  { db, publicUrl }: Platform,
  actorId: number,
  { days, note, maxUses }: NewSignUpInvitation,
) {
  const token = newToken();
  return transact(db, async (tx) => {
    const expiresAt = secondsFromNow(days * DAY_SECONDS);
    const { id } = await tx
      .insertInto("signUpInvitations")
      .values({ tokenHash: digest(token), createdBy: actorId, note, maxUses, expiresAt })
      .returning("id")
      .executeTakeFirstOrThrow();
    const detail = { code: "invitation", uses: maxUses, days } as const;
    await recordStaffAction(tx, {
      actorId,
      action: "invitation_made",
      subject: `invitation:${id}`,
      detail,
    });
    // After a `#`, which browsers never send, it stays out of every server's log.
    return { id, url: `${publicUrl}/join#${token}` };
  });
}

export function revokeInvitation(db: Db, actorId: number, id: number): Promise<void> {
  return transact(db, async (tx) => {
    await tx
      .deleteFrom("signUpInvitations")
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirstOrThrow(() => notFound(msg("That invitation doesn't exist.")));
    await recordStaffAction(tx, { actorId, action: "invitation_revoked", subject: `invitation:${id}` });
  });
}

export async function listInvitations(
  db: Db,
  { before, ...page }: Page & { before?: number },
): Promise<SignUpInvitation[]> {
  let query = db
    .selectFrom("signUpInvitations")
    .select(["id", "note", "uses", "maxUses", "expiresAt"])
    .where("expiresAt", ">", now);
  if (before) query = query.where("id", "<", before);
  const rows = await readPage(query, page, [desc("id")]);
  return rows.map((row) => ({ ...row, expiresAt: row.expiresAt.toISOString() }));
}

export async function invitationWorks(db: Db, token: string): Promise<boolean> {
  return Boolean(
    await db.selectFrom("signUpInvitations").select("id").where(opensWith(token)).executeTakeFirst(),
  );
}

/** Returns the invitation's id, if it had a use left. */
export async function takeUse(db: Db, token: string): Promise<number | undefined> {
  const taken = await db
    .updateTable("signUpInvitations")
    .set({ uses: sql`uses + 1` })
    .where(opensWith(token))
    .returning("id")
    .executeTakeFirst();
  return taken?.id;
}

export async function returnUse(db: Db, id: number): Promise<void> {
  await db.updateTable("signUpInvitations").set({ uses: sql`uses - 1` }).where("id", "=", id).execute();
}
