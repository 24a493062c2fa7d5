import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Story } from "../../../contract/api/stories.ts";
import { anyOf, asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { areFriends, wantsToSee } from "../social/index.ts";
import { author, selectStories } from "./access.ts";
import { isListedViewer } from "./viewers.ts";

const isSeenBy = (userId: number) =>
  sql<boolean>`exists (select from story_views where story_id = stories.id and story_views.user_id = ${userId})`;

/** These people's stories, in the order of the people and then oldest first, in a fixed number of queries. */
export async function storiesBy(db: Db, userIds: number[], viewer: Viewer | null): Promise<Story[]> {
  const me = viewer?.id ?? 0;
  const views = sql<number | null>`case when ${author} = ${me} then (
    select count(*) from story_views where story_id = stories.id and ${isListedViewer(me)}
  ) end`;
  const rows = await selectStories(db, viewer)
    .selectAll()
    .select([isSeenBy(me).as("isSeen"), views.as("views")])
    .where("userId", "=", anyOf(userIds))
    .orderBy(sql`array_position(${userIds}::int[], user_id)`)
    .orderBy("createdAt")
    .orderBy("id")
    .execute();
  const mediaIds = rows.map((row) => row.mediaId);
  const [people, media] = await Promise.all([loadPeople(db, userIds), loadMedia(db, mediaIds)]);

  // The reply's schema drops the columns that it doesn't name.
  return rows.map((row) => ({
    ...row,
    user: people.get(row.userId),
    media: media.get(row.mediaId),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  }));
}

/** A page is so many people, so that nobody's stories are cut in two. */
export async function latestStories(db: Db, viewer: Viewer | null, page: Page): Promise<Story[]> {
  const me = viewer?.id ?? 0;
  const isFollowed = sql`exists (select from follows where follower_id = ${me} and followee_id = ${author})`;
  const tellers = selectStories(db, viewer)
    .select([
      "userId",
      sql<boolean>`bool_and(${isSeenBy(me)})`.as("isSeen"),
      sql<boolean>`(${isFollowed} or ${areFriends(me, author)})`.as("isClose"),
      sql<Date>`max(created_at)`.as("latestAt"),
    ])
    .where(wantsToSee(viewer?.id, author))
    .groupBy("userId");
  const authors = await readPage(db.selectFrom(tellers.as("tellers")).select("userId"), page, [
    desc(sql`user_id = ${me}`),
    asc("isSeen"),
    desc("isClose"),
    desc("latestAt"),
    asc("userId"),
  ]);
  const userIds = authors.map(({ userId }) => userId);
  return storiesBy(db, userIds, viewer);
}
