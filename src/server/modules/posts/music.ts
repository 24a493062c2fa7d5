// A post's music: a track of the catalogue, or just a name. The sound of its own file can be a track too.
import type { PostChanges } from "../../../contract/api/posts.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { readMaking } from "../media/index.ts";
import { claimTrack, hasSound, keepSound, labelOfTrack, listTrack, trackGone } from "../music/index.ts";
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
  const label = await claimTrack(tx, userId, trackId);
  if (!label) throw trackGone().about("musicTrack");
  return { trackId, musicTrack: label };
}

/** The track that a new post's file was made to comes before any that the post names. */
export async function firstMusic(
  tx: Db,
  userId: number,
  sent: PostChanges,
  mixedId?: number,
): Promise<Music> {
  const musicTrack = mixedId && (await claimTrack(tx, userId, mixedId));
  return mixedId && musicTrack ? { trackId: mixedId, musicTrack } : chooseMusic(tx, userId, sent);
}

/** What holds a track or another's clip isn't its author's to share. */
export async function hasOwnSound(db: Db, mediaId?: number | null): Promise<boolean> {
  if (!mediaId) return false;
  const { trackId, duetPostId, isSilent } = await readMaking(db, mediaId);
  return !(trackId || duetPostId || isSilent);
}

/** A clip's track stays once it is made, so that the posts which used it still lead there. */
const isTrack = async (db: Db, { id, mediaType, sharesSound, trackId, privacy }: PostRow) =>
  mediaType === "audio" ||
  (mediaType === "video" && ((sharesSound && !trackId && privacy === "public") || (await hasSound(db, id))));

export async function settleSound(platform: Platform, tx: Db, post: PostRow): Promise<void> {
  if (!post.publishedAt) return;
  if (post.trackId && post.privacy === "public") await listTrack(tx, post.trackId, post.userId);
  if (!(await isTrack(tx, post))) return;
  const isAudio = post.mediaType === "audio";
  const ownName = isAudio && !post.trackId ? post.musicTrack : null;
  await keepSound(platform, tx, {
    postId: post.id,
    addedBy: post.userId,
    title: ownName ?? excerpt(cleanLine(post.content), UNNAMED_TITLE_LENGTH),
    mood: post.mood,
    privacy: post.privacy,
    isListed: isAudio,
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
