import { sql } from "kysely";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { signalNotified } from "../notifications/index.ts";
import { type Subject, signalComments } from "./subjects.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    comments: sql`
      select id, subject_kind, subject_id, parent_id, content, likes, created_at
      from comments where user_id = ${userId} order by id`,
    likes: sql`select comment_id from comment_likes where user_id = ${userId}`,
  }),

  async consequences(db, userId) {
    const comments = await countRows(db, sql`comments where user_id = ${userId}`);
    return comments
      ? [
          t("We delete {comments, plural, one {your comment} other {your # comments}}, and any replies.", {
            comments,
          }),
        ]
      : [];
  },

  async erase(tx, userId) {
    await sql`
      with gone as (delete from comment_likes where user_id = ${userId} returning comment_id)
      update comments set likes = likes - 1 from gone where id = comment_id`.execute(tx);

    const replies = sql`
      select 'comment:' || reply.id from comments head join comments reply on reply.parent_id = head.id
      where head.user_id = ${userId}`;
    await signalNotified(platform, tx, replies);
    const { rows: subjects } = await sql<Subject>`
      with gone as (delete from comments where user_id = ${userId} returning subject_kind, subject_id)
      select distinct * from gone`.execute(tx);
    for (const subject of subjects) signalComments(platform, tx, subject);
  },
});
