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

const trackGone = () =>
  badInput("track_gone", msg("That track is no longer available. Choose another, or take it off."));

/** The label of a track that is about to go on a post. The track is held until `tx` ends. */
export async function claimTrack(tx: Db, userId: number, trackId: number): Promise<string> {
  const track = await openTracks(tx, userId)
    .select(["tracks.title", artistName.as("artist")])
    .where("tracks.id", "=", trackId)
    .where(trackPrivacy, "=", "public")
    .forKeyShare("tracks")
    .executeTakeFirst();
  if (!track) throw trackGone().about("musicTrack");
  return trackLabel(track);
}

/** The upload that a public track plays, for mixing into a clip. */
export async function soundOfTrack(db: Db, userId: number, trackId: number): Promise<number> {
  const track = await openTracks(db, userId)
    .select("origin.mediaId")
    .where("tracks.id", "=", trackId)
    .where(trackPrivacy, "=", "public")
    .executeTakeFirst();
  if (track?.mediaId) return track.mediaId;
  if (!track) throw trackGone().about("sound");
  throw badInput(
    "track_elsewhere",
    msg("That track plays on another service, so it can't be mixed into a clip."),
  ).about("sound");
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
}

/** Makes a published audio post's track, or brings it into line with the post. */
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

export async function removeSound(tx: Db, postId: number): Promise<void> {
  const track = await tx.deleteFrom("tracks").where("postId", "=", postId).returning("id").executeTakeFirst();
  if (track) await dropGrant(tx, coverUse(track.id));
}
