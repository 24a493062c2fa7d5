// Which tracks may be mixed into a clip.

import { sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { isFeatureOn } from "../../platform/features.ts";
import { hasBlocked } from "../social/index.ts";
import { isUsableBy, openTracks, trackPrivacy } from "./access.ts";
import { trackGone } from "./for-posts.ts";

/** The upload that a track plays. With no `userId`, it must be one that anyone may use. */
export async function soundOfTrack(
  db: Db,
  userId: number | undefined,
  trackId: number,
  field = "sound",
): Promise<number> {
  const track = await openTracks(db, userId)
    .select(["origin.mediaId", isUsableBy(userId).as("isUsable")])
    .where("tracks.id", "=", trackId)
    .where(isFeatureOn("music"))
    .where(trackPrivacy, "=", "public")
    .executeTakeFirst();
  if (!track) throw trackGone().about(field);
  if (!track.mediaId)
    throw badInput(
      "track_elsewhere",
      msg("That track plays on another service, so it can't be mixed into a clip."),
    ).about(field);
  if (track.isUsable) return track.mediaId;
  throw badInput("sound_not_shared", msg("That sound isn't offered for use in clips. Choose another.")).about(
    field,
  );
}

/**
 * A host's beat, for as long as it can be asked of this person: nobody is locked out by what its creator does.
 * Their own block of its creator doesn't free them, or it would be a way round the terms.
 */
export const findBeat = (db: Db, userId: number, trackId: number) =>
  openTracks(db, undefined)
    .select(["tracks.title", hasBlocked(userId, sql.ref("tracks.addedBy")).as("isCreatorBlocked")])
    .where("tracks.id", "=", trackId)
    .where(isFeatureOn("music"))
    .where(isUsableBy(undefined))
    .where((eb) => eb.not(hasBlocked(sql.ref("tracks.addedBy"), userId)))
    .executeTakeFirst();
