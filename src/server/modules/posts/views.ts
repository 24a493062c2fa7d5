import { sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { commentCount } from "../comments/index.ts";
import { loadMedia } from "../media/index.ts";
import { trackIfOpen } from "../music/index.ts";
import { mayOpen } from "./access.ts";
import type { PostRow } from "./tables.ts";

function statusOf({ publishedAt }: PostRow, media: Media | null): Post["status"] {
  if (publishedAt) return "published";
  return media?.status === "failed" ? "failed" : "processing";
}

/** Those of these posts that `viewer` may open, in the order given and in a fixed number of queries. */
export async function viewPosts(db: Db, ids: number[], viewer: Viewer | null): Promise<Post[]> {
  const me = viewer?.id ?? 0;
  const isMarked = (table: string) =>
    sql<boolean>`exists (select from ${sql.table(table)} mark where mark.post_id = posts.id and mark.user_id = ${me})`;
  const rows = await db
    .selectFrom("posts")
    .selectAll()
    .select([
      commentCount("post", sql.ref("posts.id"), sql.ref("posts.userId")).as("comments"),
      trackIfOpen(db, viewer?.id, sql.ref("posts.trackId")).as("openTrackId"),
      sql<number | null>`(select id from tracks where post_id = posts.id and not tracks.removed)`.as(
        "soundId",
      ),
      isMarked("postLikes").as("isLiked"),
      isMarked("postSaves").as("isSaved"),
      sql<boolean>`exists (select from follows where follower_id = ${me} and followee_id = posts.user_id)`.as(
        "isFollowing",
      ),
    ])
    .where("id", "=", anyOf(ids))
    .where(mayOpen(viewer))
    .orderBy(sql`array_position(${ids}::int[], id)`)
    .execute();
  const userIds = rows.flatMap((row) => [row.userId, row.sponsorId ?? row.userId]);
  const mediaIds = rows.flatMap((row) => row.mediaId ?? []);
  const [people, allMedia] = await Promise.all([loadPeople(db, userIds), loadMedia(db, mediaIds)]);

  // The reply's schema drops the columns that it doesn't name.
  return rows.map((row) => {
    const file = allMedia.find(row.mediaId);
    // Once published, a file fails only by being removed with something else that used it.
    const media = row.publishedAt && file?.status === "failed" ? null : file;
    return {
      ...row,
      user: people.get(row.userId),
      sponsor: people.find(row.sponsorId),
      trackId: row.openTrackId,
      status: statusOf(row, media),
      media,
      mediaType: media && row.mediaType,
      mediaUrl: media?.url ?? null,
      createdAt: (row.publishedAt ?? row.createdAt).toISOString(),
      editedAt: row.editedAt?.toISOString() ?? null,
    };
  });
}

export async function viewPost(db: Db, id: number, viewer: Viewer | null): Promise<Post> {
  const [post] = await viewPosts(db, [id], viewer);
  if (!post) throw notFound("post");
  return post;
}
