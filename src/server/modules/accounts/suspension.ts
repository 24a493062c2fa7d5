import { type Expression, sql } from "kysely";
import { type Db, now } from "../../platform/database/index.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { refreshLogins } from "./logins.ts";

export const accountSuspended = defineEvent<{ userId: number }>("account suspended");

/** It holds from the account's next request, on every process. */
export async function setSuspended(platform: Platform, tx: Db, userId: number, suspended: boolean) {
  await tx
    .updateTable("users")
    .set({ suspendedAt: suspended ? now : null })
    .where("id", "=", userId)
    .where("deletedAt", "is", null)
    .execute();
  refreshLogins(platform, tx, userId);
  if (suspended) await platform.jobs.announce(tx, accountSuspended, { userId });
}

export const isSuspended = (userId: number | Expression<number>) =>
  sql<boolean>`exists (select from users suspect where suspect.id = ${userId} and suspect.suspended_at is not null)`;
