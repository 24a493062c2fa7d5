// What the speech module needs of an upload: its sound, and a place for what was heard.
import { join } from "node:path";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { justClip, planArguments } from "../convert/composition.ts";
import type { Clip } from "../convert/plan.ts";
import { probeRecording } from "../convert/probe.ts";
import { ffmpeg, type Workshop } from "../convert/programs.ts";
import { soundPlan } from "../convert/sound-plan.ts";
import { fileKey, retireFile, storeFiles } from "../files.ts";
import { listPlayable } from "../processing/source.ts";
import { findEdit } from "../render/sources.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { isWithheld } from "../withholding.ts";
import type { Cue } from "./cues.ts";
import { captionsChanged, isSameLanguage, listTracks, writeTrack } from "./tracks.ts";

/** What speech models take. As a WAV, 15 minutes of it would be over the 25 MB that OpenAI allows. */
const FOR_MODELS = "aformat=sample_fmts=s16:sample_rates=16000:channel_layouts=mono";

export const findServed = (db: Db, id: number) =>
  db
    .selectFrom("media")
    .selectAll()
    .where("id", "=", id)
    .where((eb) => eb.not(isWithheld()))
    .$if(db.isTransaction, (query) => query.forUpdate())
    .executeTakeFirst();

/** Whether it is a video to caption unasked: one that has none, and whose sound is not just a song that was laid over it. */
export async function wantsCaptions(db: Db, { id, kind, status, isForEditing }: MediaRow): Promise<boolean> {
  if (kind !== "video" || status !== "ready" || isForEditing || (await listTracks(db, id)).length > 0)
    return false;
  const edit = (await findEdit(db, id))?.edit;
  return !edit || edit.clipVolume > 0 || Boolean(edit.duet);
}

export async function awaitTranscription(
  platform: Platform,
  tx: Db,
  media: MediaRow,
  transcriptionLanguage: string | null,
) {
  await tx
    .updateTable("media")
    .set({ transcription: "waiting", transcriptionLanguage })
    .where("id", "=", media.id)
    .execute();
  signalOwner(platform, tx, media);
}

type Asked = Pick<MediaRow, "id" | "transcriptionLanguage">;

/** False if that request has been answered already, or its owner has since named another language. */
export async function endTranscription(
  platform: Platform,
  tx: Db,
  { id, transcriptionLanguage }: Asked,
  transcription: "no_speech" | "failed" | null,
): Promise<boolean> {
  const media = await tx
    .updateTable("media")
    .set({ transcription })
    .where((eb) => eb.and({ id, transcription: "waiting" }))
    .where("transcriptionLanguage", "is not distinct from", transcriptionLanguage)
    .returning("ownerId")
    .executeTakeFirst();
  if (media) signalOwner(platform, tx, media);
  return Boolean(media);
}

/** Writes up to `mostSeconds` of a file's sound as FLAC for a speech model. Null if it has no sound. */
export async function writeSpeech(path: string, mostSeconds: number, workshop: Workshop) {
  const recording = await probeRecording(path);
  if (recording.soundIndex === null) return null;
  const clip: Clip = {
    ...recording,
    path,
    startSeconds: 0,
    lengthSeconds: Math.min(recording.seconds, mostSeconds),
  };
  const flac = join(workshop.folder, "speech.flac");
  await ffmpeg([...planArguments(soundPlan(justClip(clip)), [FOR_MODELS]), flac], workshop);
  return { path: flac, seconds: clip.lengthSeconds };
}

/** From the smallest file served, whose sound is levelled. */
export async function speechOf(
  { db, storage }: Platform,
  mediaId: number,
  mostSeconds: number,
  workshop: Workshop,
) {
  const smallest = (await listPlayable(db, mediaId)).at(-1);
  return smallest
    ? storage.withFile(fileKey(mediaId, smallest.name), (path) => writeSpeech(path, mostSeconds, workshop))
    : null;
}

/** It may join a clip that a contest has frozen, since its owner has no say in it. It never replaces a person's track. */
export async function addAutomaticTrack(
  platform: Platform,
  asked: Asked,
  track: { language: string; cues: Cue[] },
  folder: string,
) {
  const mediaId = asked.id;
  const file = await writeTrack(folder, track.language, track.cues, true);
  const stored = await storeFiles(platform, mediaId, folder, [file]);
  const isAdded = await transact(platform.db, async (tx) => {
    const media = await findServed(tx, mediaId);
    const isWanted = await endTranscription(platform, tx, asked, media ? null : "failed");
    if (!media || !isWanted) return false;
    const tracks = await listTracks(tx, mediaId);
    const typed = tracks.filter(({ isAutomatic }) => !isAutomatic);
    if (
      typed.length >= MEDIA_LIMITS.captionTracks ||
      typed.some(({ language }) => isSameLanguage(language, track.language))
    )
      return false;
    // A clip is in one language, so an earlier guess goes.
    for (const { language, isAutomatic } of tracks)
      if (isAutomatic) await retireFile(platform, tx, { mediaId, role: "captions", language });
    await tx.insertInto("mediaFiles").values(stored).execute();
    await platform.jobs.announce(tx, captionsChanged, { mediaId });
    return true;
  });
  if (!isAdded) await platform.storage.remove(fileKey(mediaId, file.name));
}
