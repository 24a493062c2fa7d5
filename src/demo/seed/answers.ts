// A clip that waits to be battled, an original sound in use, and a battle to a set beat.
import { answerPost, createBattle } from "../../server/modules/battles/index.ts";
import { labelOfTrack, listTrack } from "../../server/modules/music/index.ts";
import type { Db } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { POSTS, type PostName } from "../content/posts.ts";
import { findClip } from "./clips.ts";
import { seedOnce } from "./once.ts";
import { castId } from "./people.ts";

/** Nothing in a demo that an earlier release seeded, whose posts can't be answered. */
const findPost = (db: Db, name: PostName) =>
  db
    .selectFrom("posts")
    .leftJoin("tracks", "tracks.postId", "posts.id")
    .select(["posts.id", "posts.userId", "tracks.id as soundId"])
    .where("content", "=", POSTS[name].content)
    .where("answerableBy", "=", "everyone")
    .executeTakeFirst();

async function answerSam(platform: Platform, tx: Db): Promise<void> {
  const post = await findPost(tx, "footwork");
  const { ownerId, mediaId } = await findClip(tx, "disco");
  if (post)
    await answerPost(platform, tx, post.id, ownerId, { mediaId, arena: "dance", title: "Shuffle Off" });
}

async function borrowSound(tx: Db): Promise<void> {
  const [original, post] = [await findPost(tx, "ducks"), await findPost(tx, "rocket")];
  const trackId = original?.soundId;
  if (!trackId || !post) return;
  const musicTrack = await labelOfTrack(tx, trackId);
  await tx.deleteFrom("tracks").where("postId", "=", post.id).execute();
  await tx.updateTable("posts").set({ trackId, musicTrack }).where("id", "=", post.id).execute();
  await listTrack(tx, trackId, post.userId);
}

async function setBeat(platform: Platform, tx: Db): Promise<void> {
  const trackId = (await findPost(tx, "mirror"))?.soundId;
  if (!trackId) return;
  await createBattle(platform, tx, await castId(tx, "theo"), {
    title: "One Take, One Beat",
    description: "My beat, your moves, no edits. Two dancers wanted.",
    arena: "dance",
    votingMode: "timed",
    trackId,
    oneTake: true,
  });
}

export function seedAnswers(platform: Platform): Promise<void> {
  return seedOnce(platform.db, "answers", async (tx) => {
    await answerSam(platform, tx);
    await borrowSound(tx);
    await setBeat(platform, tx);
  });
}
