import { sql } from "kysely";
import { editTrack, labelOfTrack } from "../../server/modules/music/index.ts";
import type { Db } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { type SampleSound, SOUNDS } from "../content/photos-and-sounds.ts";
import { audience } from "./people.ts";
import { addReadyPhoto } from "./ready-media.ts";

const PLAYS_PER_LIKE = 9;
const LIKED_BY_SAM: SampleSound[] = [SOUNDS.mirror, SOUNDS.lateSet];

/** Gives it its plays and likes, with counters taken from those rows. */
async function addHistory(tx: Db, trackId: number, sound: SampleSound, samId: number): Promise<void> {
  const sam = LIKED_BY_SAM.includes(sound) ? [samId] : [];
  await sql`
    with played as (
      insert into track_plays (track_id, user_id)
      select ${trackId}, id from ${audience(sound.plays)} fans
      returning user_id
    ), liked as (
      insert into track_likes (track_id, user_id)
      select ${trackId}, id
      from (${audience(Math.floor(sound.plays / PLAYS_PER_LIKE))} union all select unnest(${sam}::integer[])) fans
      returning user_id
    )
    update tracks set plays = (select count(*) from played), likes = (select count(*) from liked)
    where id = ${trackId}`.execute(tx);
}

/** Gives the tracks that the sample audio posts made their covers, their listeners and the posts that name them. */
export async function addTracks(platform: Platform, samId: number): Promise<void> {
  const { db } = platform;
  const { COVER_SIZE, drawCover } = await import("../art/scene.ts");
  for (const sound of Object.values<SampleSound>(SOUNDS)) {
    const { id, addedBy, postId } = await db
      .selectFrom("tracks")
      .selectAll()
      .where("title", "=", sound.title)
      .executeTakeFirstOrThrow();
    const poster = await drawCover(sound.cover);
    const coverId = await addReadyPhoto(platform, { ...COVER_SIZE, ownerId: addedBy, poster });
    await editTrack(platform, id, { id: addedBy, role: "user" }, { coverId });
    await addHistory(db, id, sound, samId);
    await db
      .updateTable("posts")
      .set({ trackId: id, musicTrack: await labelOfTrack(db, id) })
      .where("musicTrack", "=", sound.title)
      .where("id", "<>", postId)
      .execute();
  }
  // A clip that is made to a track has no sound of its own to offer.
  const toTracks = db.selectFrom("posts").select("id").where("trackId", "is not", null);
  await db.deleteFrom("tracks").where("postId", "in", toTracks).execute();
}
