// What posts ask of the catalogue.
import type { Mood } from "../../../contract/moods.ts";
import { trackLabel } from "../../../contract/music.ts";
import type { Privacy } from "../../../contract/privacy.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { dropGrant } from "../media/index.ts";
import { artistName, openTracks, trackPrivacy } from "./access.ts";
import { coverUse, grantCover, trackRenamed } from "./writing.ts";

export const trackGone = () =>
  badInput("track_gone", msg("That track is no longer available. Choose another, or take it off."));

/** The label of a track that is about to go on a post, if it can. The track is held until `tx` ends. */
export async function claimTrack(tx: Db, userId: number, trackId: number): Promise<string | undefined> {
  const track = await openTracks(tx, userId)
    .select(["tracks.title", artistName.as("artist")])
    .where("tracks.id", "=", trackId)
    .where(trackPrivacy, "=", "public")
    .forKeyShare("tracks")
    .executeTakeFirst();
  return track && trackLabel(track);
}

/** Call as a public post uses a track. */
export async function listTrack(tx: Db, trackId: number, userId: number): Promise<void> {
  await tx
    .updateTable("tracks")
    .set({ isListed: true })
    .where((eb) => eb.and({ id: trackId, isListed: false }))
    .where("addedBy", "<>", userId)
    .execute();
}

/** Undefined unless the track is public: others' posts must not learn the new name of a hidden sound. */
export async function labelOfTrack(db: Db, trackId: number): Promise<string | undefined> {
  const names = await openTracks(db, undefined)
    .select(["tracks.title", artistName.as("artist")])
    .where("tracks.id", "=", trackId)
    .executeTakeFirst();
  return names && trackLabel(names);
}

interface Sound {
  postId: number;
  addedBy: number;
  title: string;
  mood: Mood;
  privacy: Privacy;
  isListed: boolean;
}

/** Makes a published post's track, or brings it into line with the post. */
export async function keepSound({ jobs }: Platform, tx: Db, { privacy, ...sound }: Sound): Promise<void> {
  const { title, mood } = sound;
  const track = await tx
    .insertInto("tracks")
    .values({ ...sound, source: "versus" })
    .onConflict((known) => known.column("postId").doUpdateSet({ title, mood }))
    .returning(["id", "postId", "coverId"])
    .executeTakeFirstOrThrow();
  await grantCover(tx, track, privacy);
  await jobs.announce(tx, trackRenamed, { trackId: track.id });
}

export const hasSound = async (db: Db, postId: number) =>
  Boolean(await db.selectFrom("tracks").select("id").where("postId", "=", postId).executeTakeFirst());

export async function removeSound(tx: Db, postId: number): Promise<void> {
  const track = await tx.deleteFrom("tracks").where("postId", "=", postId).returning("id").executeTakeFirst();
  if (track) await dropGrant(tx, coverUse(track.id));
}
