import { sql } from "kysely";
import type { PostSource } from "../music/index.ts";

export const postsForMusic: PostSource = {
  origins: sql`(select id, user_id, media_id, media_type, shares_sound, privacy, removed, hashtags from posts)`,
  uses: sql`(
    select track_id, user_id, published_at from posts
    where track_id is not null and privacy = 'public' and not removed
  )`,
};
