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

/** Takes back the notifications about many things at once. `things` selects names such as `post:12`. */
export async function withdrawNotificationsAbout(platform: Platform, tx: Db, things: Expression<unknown>) {
  // With an `or` between them, each notification on the site would be compared with each thing.
  await withdraw(platform, tx, sql`subject in (${things})`);
  await withdraw(platform, tx, sql`source <> '' and source in (${things})`);
}

/** Takes back the news of these things that comes from no one but opens with this person's name. */
export function withdrawNotificationsNaming(
  platform: Platform,
  tx: Db,
  userId: number,
  things: Expression<unknown>,
) {
  const name = sql`(select name from users where id = ${userId} and deleted_at is null)`;
  return withdraw(platform, tx, sql`subject in (${things}) and starts_with(detail, ${name})`);
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    notifications: sql`
      select kind, ${usernameOf("notifications.actorId")} as actor, title, detail, path, created_at, read_at
      from notifications where user_id = ${userId} order by id`,
    settings: sql`select kind, inbox, email from notification_settings where user_id = ${userId}`,
  }),

  async erase(tx, userId) {
    await withdraw(platform, tx, sql`(user_id = ${userId} or actor_id = ${userId})`);
    await withdraw(platform, tx, sql`subject = ${signUpSubject(userId)}`);
    await tx.deleteFrom("notificationSettings").where("userId", "=", userId).execute();
  },
});
