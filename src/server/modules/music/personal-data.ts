import { sql } from "kysely";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import { dropGrant, uploadsOf } from "../media/index.ts";
import { coverUse } from "./writing.ts";

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    tracks: sql`
      select id, source, url, post_id, title, artist, mood, likes, plays, created_at
      from tracks where added_by = ${userId} order by id`,
    likes: sql`select track_id, created_at from track_likes where user_id = ${userId}`,
    plays: sql`select track_id, day from track_plays where user_id = ${userId} order by day`,
  }),

  async consequences(db, userId) {
    const tracks = await countRows(db, sql`tracks where added_by = ${userId} and is_listed`);
    return tracks
      ? [
          t(
            "We take {tracks, plural, one {your track} other {your # tracks}} out of Music, and off other people's posts.",
            { tracks },
          ),
        ]
      : [];
  },

  async erase(tx, userId) {
    await sql`
      with gone as (delete from track_likes where user_id = ${userId} returning track_id)
      update tracks set likes = likes - 1 from gone where id = track_id`.execute(tx);
    await sql`
      with gone as (delete from track_plays where user_id = ${userId} returning track_id)
      update tracks set plays = plays - days
      from (select track_id, count(*) as days from gone group by track_id) played where id = track_id`.execute(
      tx,
    );

    await tx
      .updateTable("tracks")
      .set({ coverId: null })
      .where("coverId", "in", uploadsOf(tx, userId))
      .execute();
    const tracks = await tx.deleteFrom("tracks").where("addedBy", "=", userId).returning("id").execute();
    // A moderator may have supplied the cover.
    for (const { id } of tracks) await dropGrant(tx, coverUse(id));
  },
};
