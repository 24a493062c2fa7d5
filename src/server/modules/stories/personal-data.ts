import { sql } from "kysely";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    stories: sql`
      select id, media_id, caption, privacy, created_at, expires_at
      from stories where user_id = ${userId} order by id`,
    views: sql`select story_id, viewed_at from story_views where user_id = ${userId}`,
  }),

  async consequences(db, userId) {
    const current = sql`stories where user_id = ${userId} and expires_at > site_now()`;
    const stories = await countRows(db, current);
    return stories
      ? [t("We delete {stories, plural, one {your story} other {your # stories}}.", { stories })]
      : [];
  },

  async erase(tx, userId) {
    await tx.deleteFrom("storyViews").where("userId", "=", userId).execute();
    await tx.deleteFrom("stories").where("userId", "=", userId).execute();
  },
};
