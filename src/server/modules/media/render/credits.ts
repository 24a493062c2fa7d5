// What an upload owes to tracks and to others' clips. It is handed down, so that rendering again can't shed it.
import { EDIT_LIMITS } from "../../../../contract/edits.ts";
import type { Db } from "../../../platform/database/index.ts";
import { type Credits, type Edit, type Sources, secondsOf } from "./edit.ts";
import { findEdit } from "./sources.ts";

const { leastBeatVolume, leastBeatShare } = EDIT_LIMITS;

async function inherited(db: Db, mediaIds: number[]): Promise<Credits[]> {
  const all = [];
  for (const mediaId of mediaIds) all.push((await findEdit(db, mediaId))?.edit.credits ?? {});
  return all;
}

/** A sound that is laid over a beat could drown it, so only the last one added can count. */
function beatOf(edit: Edit, ofClips: Credits[], sourceOf: Sources): number | undefined {
  const { clipVolume, sound } = edit;
  const seconds = secondsOf(edit);
  if (sound?.volume) {
    const { lengthSeconds } = sourceOf(sound.mediaId);
    const lasts = lengthSeconds - sound.start >= Math.min(seconds, lengthSeconds) * leastBeatShare;
    return lasts && sound.volume >= leastBeatVolume ? sound.trackId : undefined;
  }
  if (clipVolume < leastBeatVolume) return undefined;
  const { beatId } = ofClips[0] ?? {};
  return ofClips.every((each) => each.beatId === beatId) ? beatId : undefined;
}

export async function creditsOf(db: Db, edit: Edit, sourceOf: Sources): Promise<Credits> {
  const { clips, clipVolume, sound, duet } = edit;
  const added = sound?.volume ? sound : undefined;
  const ofSound = await inherited(db, added && !added.trackId ? [added.mediaId] : []);
  const ofClips = await inherited(
    db,
    clips.map(({ mediaId }) => mediaId),
  );
  const heard = [...ofSound, ...(clipVolume > 0 ? ofClips : [])];
  return {
    trackId: added?.trackId ?? heard.find(({ trackId }) => trackId)?.trackId,
    beatId: beatOf(edit, ofClips, sourceOf),
    duetPostId: duet?.postId ?? [...ofClips, ...ofSound].find(({ duetPostId }) => duetPostId)?.duetPostId,
  };
}

/** How an upload came to be. It checks no access. */
export async function readMaking(db: Db, mediaId: number) {
  const { edit, borrowedUses, recording } = await db
    .selectFrom("media")
    .leftJoin("mediaEdits", "mediaEdits.mediaId", "media.id")
    .leftJoin("mediaOriginals", "mediaOriginals.mediaId", "media.id")
    .select(["edit", "borrowedUses", "recording"])
    .where("id", "=", mediaId)
    .executeTakeFirstOrThrow();
  return {
    ...edit?.credits,
    /** What its last edit laid under it. */
    addedSound: edit?.sound?.volume ? edit.sound : undefined,
    isBorrowing: borrowedUses !== null,
    isSilent: recording?.soundIndex === null,
  };
}
