// Automatic captions. They are made after a clip is ready, so publishing never waits for them.
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { SPEECH_LIMITS } from "../../../../contract/speech.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, readClock, transact } from "../../../platform/database/index.ts";
import { badInput, conflict, unavailable } from "../../../platform/errors.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  addAutomaticTrack,
  awaitTranscription,
  canonical,
  endTranscription,
  findEditable,
  findServed,
  inSeconds,
  isSameLanguage,
  listTracks,
  mediaSettled,
  NICENESS,
  speechOf,
  viewMedia,
  wantsCaptions,
} from "../../media/index.ts";
import { codeFor } from "./languages.ts";
import { hear } from "./models.ts";
import { toCues } from "./transcript.ts";

type Upload = NonNullable<Awaited<ReturnType<typeof findServed>>>;

interface Request {
  mediaId: number;
  tries?: number;
}

const captionJob = defineJob<Request>("speech:caption", { lane: "captions" });

const MOST_TRIES = 3;
const RETRY_MS = 60_000;
/** At the lowest priority, on a busy machine. */
const LEAST_SECONDS = 10 * 60;
const SECONDS_PER_SECOND = 20;

export const noSpeechModel = () => unavailable("no_speech_model", msg("This site has no speech model."));

const isTooLong = ({ durationSeconds }: Upload) =>
  Math.floor(durationSeconds ?? 0) > MEDIA_LIMITS.videoSeconds;

async function countWaiting(db: Db, ownerId: number): Promise<number> {
  const { count } = await db
    .selectFrom("media")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where((eb) => eb.and({ ownerId, transcription: "waiting" }))
    .executeTakeFirstOrThrow();
  return count;
}

/** Everyone's first waiting clip goes before anyone's second. A second request takes the place of one that waits. */
async function queue(platform: Platform, tx: Db, media: Upload, language: string | null): Promise<void> {
  const priority = await countWaiting(tx, media.ownerId);
  await awaitTranscription(platform, tx, media, language);
  await captionJob.queue(tx, { mediaId: media.id }, { key: String(media.id), priority });
}

export function requestCaptions(platform: Platform, ownerId: number, mediaId: number, code?: string) {
  return transact(platform.db, async (tx) => {
    const media = await findEditable(tx, ownerId, mediaId);
    if (!platform.models.speech) throw noSpeechModel();
    if (media.kind === "image")
      throw badInput("wrong_kind", msg("A photo can't have captions. Give it alt text."));
    if (media.status !== "ready")
      throw conflict("media_processing", msg("Ask for captions once the clip is ready."));
    if (isTooLong(media)) {
      const minutes = MEDIA_LIMITS.videoSeconds / 60;
      throw badInput(
        "too_long",
        msg("Captions are made for clips of up to {minutes, plural, one {# minute} other {# minutes}}.", {
          minutes,
        }),
      );
    }
    const language = code && canonical(code);
    if (language && !codeFor(language))
      throw badInput("bad_language", msg("The speech model doesn't know that language.")).about("language");
    if (
      (await listTracks(tx, mediaId)).some(
        (track) => language && !track.isAutomatic && isSameLanguage(track.language, language),
      )
    )
      throw conflict(
        "has_captions",
        msg("You have written captions in that language. Remove them first."),
      ).about("language");
    if (media.transcription !== "waiting" && (await countWaiting(tx, ownerId)) >= SPEECH_LIMITS.waitingClips)
      throw conflict(
        "too_many_waiting",
        msg("Many of your clips are waiting for captions. Ask again when they have them."),
      );
    await queue(platform, tx, media, language || null);
    return viewMedia(tx, mediaId);
  });
}

function captionUnasked(platform: Platform, mediaId: number): Promise<void> {
  return transact(platform.db, async (tx) => {
    const media = await findServed(tx, mediaId);
    if (!media || media.transcription || isTooLong(media) || !(await wantsCaptions(tx, media))) return;
    if ((await countWaiting(tx, media.ownerId)) < SPEECH_LIMITS.waitingClips)
      await queue(platform, tx, media, null);
  });
}

async function caption(platform: Platform, media: Upload, signal: AbortSignal): Promise<void> {
  const model = platform.models.speech;
  if (!model) throw noSpeechModel();
  const language = media.transcriptionLanguage ?? undefined;
  const endsAt = inSeconds(LEAST_SECONDS + (media.durationSeconds ?? 0) * SECONDS_PER_SECOND);
  await platform.storage.withScratch(async (folder) => {
    const workshop = { folder, signal, endsAt, niceness: NICENESS.background };
    const sound = await speechOf(platform, media.id, MEDIA_LIMITS.videoSeconds, workshop);
    const heard =
      sound && (await hear(model, { ...sound, language: language && codeFor(language) }, workshop));
    const cues = sound && heard ? toCues(heard.segments, sound.seconds) : [];
    if (heard && cues.length > 0)
      await addAutomaticTrack(
        platform,
        media,
        { language: language ?? canonical(heard.language), cues },
        folder,
      );
    else await endTranscription(platform, platform.db, media, "no_speech");
  });
}

async function runRequest(platform: Platform, request: Request, signal: AbortSignal): Promise<void> {
  const { db, log } = platform;
  const { mediaId } = request;
  const media = await db.selectFrom("media").selectAll().where("id", "=", mediaId).executeTakeFirst();
  if (media?.transcription !== "waiting") return;
  try {
    if (await findServed(db, mediaId)) await caption(platform, media, signal);
    // It was removed, and may be restored.
    else await endTranscription(platform, db, media, "failed");
  } catch (err) {
    const again = { key: String(mediaId), priority: await countWaiting(db, media.ownerId) };
    // A clean stop costs no try.
    if (signal.aborted) return captionJob.queue(db, request, again);
    const tries = (request.tries ?? 0) + 1;
    log.warn({ err, mediaId }, "could not make a clip's captions");
    const runAt = new Date((await readClock(db)).getTime() + RETRY_MS * tries);
    if (tries < MOST_TRIES) await captionJob.queue(db, { mediaId, tries }, { ...again, runAt });
    else await endTranscription(platform, db, media, "failed");
  }
}

export const captionJobs = (platform: Platform) => [
  captionJob.handle((request, { signal }) => runRequest(platform, request, signal)),
  mediaSettled.listen(
    "speech:clip-ready",
    ({ mediaId }) => captionUnasked(platform, mediaId),
    () => Boolean(platform.models.speech),
  ),
];
