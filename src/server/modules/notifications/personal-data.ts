import { type Expression, sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { usernameOf } from "../accounts/index.ts";
import { signUpSubject } from "./admission-news.ts";
import { signalInboxes } from "./notify.ts";

async function withdraw(platform: Platform, tx: Db, condition: Expression<boolean>): Promise<void> {
  const { rows } = await sql<{ userId: number }>`
    with withdrawn as (delete from notifications where ${condition} returning user_id)
    select distinct user_id from withdrawn`.execute(tx);
  signalInboxes(platform, tx, rows);
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    notifications: sql`
      select kind, ${usernameOf("notifications.actorId")} as actor, subject, source, facts, title, detail, path,
        created_at, read_at
      from notifications where user_id = ${userId} order by id`,
    settings: sql`select kind, inbox, email from notification_settings where user_id = ${userId}`,
  }),

  async erase(tx, userId) {
    await withdraw(platform, tx, sql`(user_id = ${userId} or actor_id = ${userId})`);
    await withdraw(platform, tx, sql`subject = ${signUpSubject(userId)}`);
    await tx.deleteFrom("digests").where("userId", "=", userId).execute();
    await tx.deleteFrom("notificationSettings").where("userId", "=", userId).execute();
  },
});
