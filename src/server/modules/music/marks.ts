// Likes and plays. Each is safe to repeat: a counter moves only when a row does.
import { sql } from "kysely";
import { type Db, setMark, transact, verifyCounters } from "../../platform/database/index.ts";
import { lockTrack } from "./access.ts";

export function setLiked(db: Db, trackId: number, userId: number, isLiked: boolean) {
  return transact(db, async (tx) => {
    const track = await lockTrack(tx, trackId, userId);
    const likes = track.likes + (await setMark(tx, "trackLikes", { trackId, userId }, isLiked));
    await tx.updateTable("tracks").set({ likes }).where("id", "=", trackId).execute();
    return { likes, isLiked };
  });
}

/** Creators' plays of their own sounds count nothing. */
export function countPlay(db: Db, trackId: number, userId: number) {
  return transact(db, async (tx) => {
    const track = await lockTrack(tx, trackId, userId);
    if (track.postId && track.addedBy === userId) return { plays: track.plays };
    const plays = track.plays + (await setMark(tx, "trackPlays", { trackId, userId }, true));
    await tx.updateTable("tracks").set({ plays }).where("id", "=", trackId).execute();
    return { plays };
  });
}

export function verifyMarks(db: Db): Promise<string[]> {
  return verifyCounters(db, "tracks", "Track", {
    likes: sql`select count(*) from track_likes where track_id = id`,
    plays: sql`select count(*) from track_plays where track_id = id`,
  });
}
