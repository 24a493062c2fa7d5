import type { Db } from "../../platform/database/index.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { openTracks } from "./access.ts";
import { postSource } from "./post-source.ts";

async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
  await tx.updateTable("tracks").set({ removed }).where("id", "=", id).execute();
}

export const reportableTrack: Reportable = {
  isVisible: async (db, id, viewer) =>
    Boolean(
      await openTracks(db, viewer.id).select("tracks.id").where("tracks.id", "=", id).executeTakeFirst(),
    ),
  async describe(db, id) {
    const track = await db
      .selectFrom("tracks")
      .leftJoin(postSource().origins.as("origin"), "origin.id", "tracks.postId")
      .select(["addedBy", "title", "artist", "url", "coverId", "mediaId"])
      .where((eb) => eb.and({ "tracks.id": id, "tracks.removed": false }))
      .executeTakeFirst();
    if (!track) return undefined;
    return {
      authorId: track.addedBy,
      text: joinLines(track.title, track.artist, track.url),
      mediaIds: [track.coverId, track.mediaId].filter((mediaId) => mediaId !== null),
      path: `/music/${id}`,
    };
  },
  remove: (tx, id) => setRemoved(tx, id, true),
  restore: (tx, id) => setRemoved(tx, id, false),
};
