import { sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import { idIn } from "../../../contract/api/fields.ts";
import type { Media } from "../../../contract/api/media.ts";
import type { Track } from "../../../contract/api/music.ts";
import { msg, t } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Preview } from "../../platform/http/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { artistName, isUsableBy, openTracks, trackPrivacy } from "./access.ts";
import { postSource } from "./post-source.ts";

/** Someone who reads tracks. Without a role, they are taken for an ordinary user. */
export type Reader = (Pick<Viewer, "id"> & Partial<Pick<Viewer, "role">>) | null;

const THUMBNAIL_WIDTH = 320;

export const mayEdit = (reader: Reader, { addedBy }: { addedBy: number }) =>
  reader?.id === addedBy || hasRole(reader?.role ?? "user", "moderator");

const thumbnailOf = (cover: Media | null) =>
  cover?.variants.find(({ width }) => width >= THUMBNAIL_WIDTH)?.url ?? cover?.url ?? null;

const isLikedBy = (reader: Reader) =>
  sql<boolean>`exists (select from track_likes where track_id = tracks.id and user_id = ${reader?.id ?? 0})`;

const publicPosts = () => sql<number>`(
  select count(published_at) from ${postSource().uses} post where track_id = tracks.id
)`;

/** Those of these tracks that `reader` may open, in the order given and in a fixed number of queries. */
export async function viewTracks(db: Db, ids: number[], reader: Reader): Promise<Track[]> {
  const rows = await openTracks(db, reader?.id)
    .selectAll("tracks")
    .select([
      "origin.mediaId",
      artistName.as("artistName"),
      trackPrivacy.as("privacy"),
      isLikedBy(reader).as("isLiked"),
      isUsableBy(reader?.id).as("isUsable"),
      publicPosts().as("posts"),
    ])
    .where("tracks.id", "=", anyOf(ids))
    .orderBy(sql`array_position(${ids}::int[], tracks.id)`)
    .execute();
  const creatorIds = rows.flatMap((row) => (row.postId ? row.addedBy : []));
  const mediaIds = rows.flatMap((row) => [row.mediaId, row.coverId].filter((id) => id !== null));
  const [people, allMedia] = await Promise.all([loadPeople(db, creatorIds), loadMedia(db, mediaIds)]);

  return rows.map((row) => {
    const { id, title, source, mood, postId, plays, likes, posts, isLiked, isUsable } = row;
    const file = allMedia.find(row.mediaId);
    return {
      ...{ id, title, source, mood, postId, plays, likes, posts, isLiked, isUsable },
      artist: row.artistName,
      // Every rendition of a video has the same sound, so the smallest will do.
      url: row.url ?? file?.renditions[0]?.url ?? file?.url ?? "",
      duration: file?.durationSeconds ?? null,
      thumbnail: thumbnailOf(allMedia.find(row.coverId)) ?? file?.posterUrl ?? null,
      creator: postId ? people.get(row.addedBy) : null,
      isPublic: row.privacy === "public",
      mayEdit: mayEdit(reader, row),
      isMine: reader?.id === row.addedBy,
    };
  });
}

export async function viewTrack(db: Db, id: number, reader: Reader): Promise<Track> {
  const [track] = await viewTracks(db, [id], reader);
  if (!track) throw notFound(msg("That track doesn't exist."));
  return track;
}

export async function previewTrack(db: Db, idText?: string): Promise<Preview | null> {
  const id = idIn(idText);
  const [track] = id ? await viewTracks(db, [id], null) : [];
  if (!track) return null;
  const { title, artist, thumbnail } = track;
  return {
    title,
    description: t("By {artist}. See the posts that use it.", { artist }),
    image: thumbnail ?? undefined,
  };
}
