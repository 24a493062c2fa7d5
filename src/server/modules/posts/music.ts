// A post's music: a track of the catalogue, or just a name. An audio post is also a track itself.
import type { PostChanges } from "../../../contract/api/posts.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { claimTrack, keepSound, labelOfTrack } from "../music/index.ts";
import type { PostRow } from "./tables.ts";

type Music = Pick<PostRow, "trackId" | "musicTrack">;

const NO_MUSIC: Music = { trackId: null, musicTrack: null };
const UNNAMED_TITLE_LENGTH = 40;

/** A chosen track supplies the name. A new name with no track takes the old track off. */
export async function chooseMusic(
  tx: Db,
  userId: number,
  sent: PostChanges,
  before = NO_MUSIC,
): Promise<Music> {
  const musicTrack = sent.musicTrack === undefined ? before.musicTrack : sent.musicTrack || null;
  const keptId = musicTrack === before.musicTrack ? before.trackId : null;
  const trackId = sent.trackId === undefined ? keptId : sent.trackId;
  if (!trackId) return { trackId: null, musicTrack };
  if (trackId === before.trackId) return { trackId, musicTrack: before.musicTrack };
  return { trackId, musicTrack: await claimTrack(tx, userId, trackId) };
}

export async function settleSound(platform: Platform, tx: Db, post: PostRow): Promise<void> {
  if (post.mediaType !== "audio" || !post.publishedAt) return;
  const ownName = post.trackId ? null : post.musicTrack;
  await keepSound(platform, tx, {
    postId: post.id,
    addedBy: post.userId,
    title: ownName ?? excerpt(cleanLine(post.content), UNNAMED_TITLE_LENGTH),
    mood: post.mood,
    privacy: post.privacy,
  });
}

/** Posts keep their track's name as text, which is what search reads and what stays if the track goes. */
export async function relabelPosts(db: Db, trackId: number): Promise<void> {
  const musicTrack = await labelOfTrack(db, trackId);
  if (!musicTrack) return;
  await db
    .updateTable("posts")
    .set({ musicTrack })
    .where("trackId", "=", trackId)
    .where("musicTrack", "<>", musicTrack)
    .execute();
}
