import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import { STORIES_SIGNAL } from "../../../contract/stories.ts";
import { msg } from "../../../contract/words.ts";
import { asc, type Db, desc, readPage, setMark, transact } from "../../platform/database/index.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { maySee } from "../social/index.ts";
import { findStory } from "./access.ts";

/** For a query on `story_views`. An author's own view only greys their ring, and a block hides a viewer. */
export function isListedViewer(authorId: number) {
  const viewerId = sql.ref<number>("storyViews.userId");
  return sql<boolean>`(${viewerId} <> ${authorId} and ${maySee(authorId, viewerId)})`;
}

export function markSeen(platform: Platform, storyId: number, viewer: Viewer): Promise<void> {
  return transact(platform.db, async (tx) => {
    const story = await findStory(tx, storyId, viewer);
    const isNew = await setMark(tx, "storyViews", { storyId, userId: viewer.id }, true);
    if (isNew && story.userId !== viewer.id) platform.push.signal(tx, `user:${story.userId}`, STORIES_SIGNAL);
  });
}

export async function listViewers(db: Db, storyId: number, viewer: Viewer, page: Page) {
  const story = await findStory(db, storyId, viewer);
  if (story.userId !== viewer.id)
    throw forbidden("not_author", msg("Only its author can see who viewed a story."));
  const listed = db
    .selectFrom("storyViews")
    .select(["userId", "viewedAt"])
    .where("storyId", "=", storyId)
    .where(isListedViewer(viewer.id));
  const rows = await readPage(listed, page, [desc("viewedAt"), asc("userId")]);
  const userIds = rows.map(({ userId }) => userId);
  const people = await loadPeople(db, userIds);
  return rows.map(({ userId, viewedAt }) => ({ user: people.get(userId), viewedAt: viewedAt.toISOString() }));
}
