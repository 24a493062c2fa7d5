// What an upload owes to tracks and to others' clips. It is handed down, so that rendering again can't shed it.
import type { Db } from "../../../platform/database/index.ts";
import type { Credits, Request } from "./edit.ts";
import { findEdit } from "./sources.ts";

async function inherited(db: Db, mediaIds: number[]): Promise<Credits[]> {
  const all = [];
  for (const mediaId of new Set(mediaIds)) all.push((await findEdit(db, mediaId))?.edit.credits ?? {});
  return all;
}

export async function creditsOf(db: Db, { clips, clipVolume, sound, duet }: Request): Promise<Credits> {
  const added = sound?.volume ? sound : undefined;
  const ofSound = await inherited(db, added && !added.trackId ? [added.mediaId] : []);
  const ofClips = await inherited(
    db,
    clips.map(({ mediaId }) => mediaId),
  );
  const heard = [...ofSound, ...(clipVolume > 0 ? ofClips : [])];
  return {
    trackId: added?.trackId ?? heard.find(({ trackId }) => trackId)?.trackId,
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
