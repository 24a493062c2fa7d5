// Deleting an account is no way out of a suspension or a report: its record stays for a time.
import { sql } from "kysely";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { anyOf, type Db, isTrue, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { barEmail, barredAccounts, unbarEmail } from "../accounts/index.ts";
import { deleteUnused, dropGrant } from "../media/index.ts";
import { evidenceUse, lockPerson, removalUse } from "./context.ts";

/**
 * Whether the account was suspended or reported when it was deleted, or is now if it hasn't been. Reports
 * that have since been dismissed don't count.
 */
function mustKeepRecord(db: Db, userId: number): Promise<boolean> {
  const keptSince = secondsFromNow(-MODERATION_LIMITS.keptAfterDeletionDays * DAY_SECONDS);
  return isTrue(
    db,
    sql`exists (
      select from users, coalesce(deleted_at, ${now}) left_at
      where users.id = ${userId} and left_at > ${keptSince} and (
        exists (
          select from report_cases
          where author_id = users.id and (closed_at is null or (closed_at > left_at and outcome <> 'dismiss'))
        ) or exists (
          select from decisions
          where user_id = users.id and action = 'suspend' and reversed_at is null
            and coalesce(ends_at > left_at, true)
        )
      )
    )`,
  );
}

/** Returns the ids of the uploads that the reports held. */
async function eraseCases(tx: Db, cases: { id: number }[]): Promise<number[]> {
  const ids = anyOf(cases.map(({ id }) => id));
  const reports = await tx
    .deleteFrom("reports")
    .where("caseId", "=", ids)
    .returning(["id", "mediaIds"])
    .execute();
  await dropGrant(tx, ...reports.map(({ id }) => evidenceUse(id)));
  await tx.deleteFrom("reportCases").where("id", "=", ids).execute();
  return reports.flatMap(({ mediaIds }) => mediaIds);
}

/** Erases what may not be kept about an account that is going or gone, and returns the uploads that this frees. */
export async function settleRecord(platform: Platform, tx: Db, userId: number): Promise<number[]> {
  await lockPerson(tx, userId);
  const cases = tx.selectFrom("reportCases").select("id").where("authorId", "=", userId);
  if (await mustKeepRecord(tx, userId)) {
    await barEmail(platform, tx, userId);
    // Nothing is left to restore, and nobody to answer.
    await tx.updateTable("decisions").set({ undo: null }).where("userId", "=", userId).execute();
    const decisions = tx.selectFrom("decisions").select("id").where("userId", "=", userId);
    await tx.deleteFrom("appeals").where("decisionId", "in", decisions).execute();
    return eraseCases(tx, await cases.where("outcome", "=", "dismiss").execute());
  }
  await unbarEmail(tx, userId);
  const decisions = await tx.deleteFrom("decisions").where("userId", "=", userId).returning("id").execute();
  await dropGrant(tx, ...decisions.map(({ id }) => removalUse(id)));
  return eraseCases(tx, await cases.execute());
}

export async function sweepRecords(platform: Platform): Promise<void> {
  for (const { userId } of await barredAccounts(platform.db).execute()) {
    const freed = await transact(platform.db, (tx) => settleRecord(platform, tx, userId));
    // After a crash here, the sweep of unused uploads takes them.
    for (const mediaId of new Set(freed)) await deleteUnused(platform, mediaId);
  }
}
