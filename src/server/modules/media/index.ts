import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { discardUpload } from "./intake/uploads.ts";
import { notifiable } from "./notifiable.ts";
import { improveVideo, improveVideoJob, replaceDraftJob } from "./processing/improve.ts";
import { PROCESSING_JOBS, processMedia } from "./processing/process.ts";
import { discardUploadJob, removeFiles, removeFilesJob, removeManyJob } from "./removal.ts";
import { mediaRoutes } from "./routes.ts";
import { sweepMedia } from "./sweep.ts";

export { isRecalled } from "./borrowing.ts";
export { claimMedia } from "./claim.ts";
export { ffmpegAbilities, inSeconds, NICENESS, run, type Workshop } from "./convert/programs.ts";
export { grabFrame, joinRecordings } from "./convert/recordings.ts";
export { makePlaceholder } from "./convert/stills.ts";
export {
  addAutomaticTrack,
  awaitTranscription,
  endTranscription,
  findServed,
  speechOf,
  wantsCaptions,
  writeSpeech,
} from "./editing/automatic.ts";
export type { Cue } from "./editing/cues.ts";
export { canonical, captionsChanged, isSameLanguage, listTracks } from "./editing/tracks.ts";
export { type MadeFile, mediaIdIn, pendingFileRequested, storeFiles } from "./files.ts";
export {
  changeGrants,
  dropGrant,
  findEditable,
  listUses,
  setGrant,
  unfreezeGrant,
} from "./grants.ts";
export { acceptFile, inspectFile, storeOriginal } from "./intake/accept.ts";
export { saveFormFile } from "./intake/form.ts";
export { storeMontage } from "./montage.ts";
export { neededFiles } from "./needed-files.ts";
export { uploadsOf } from "./personal-data.ts";
export { mediaSettled } from "./processing/process.ts";
export { deleteUnused } from "./removal.ts";
export { readMaking } from "./render/credits.ts";
export { startRender } from "./render/start.ts";
export { repeatsAny } from "./repeats.ts";
export {
  assertDiskRoom,
  assertQuota,
  diskLeft,
  releaseReservation,
  roomLeft,
  setReservation,
} from "./room.ts";
export { sendMediaFile } from "./send.ts";
export { loadEvidence, loadMedia, mediaRow, readPoster, readVariant, showMedia, viewMedia } from "./views.ts";
export { isWithheld } from "./withholding.ts";
export { readTranscript, wordsIn } from "./words.ts";

export function mediaModule(platform: Platform): Module {
  return {
    name: "media",
    notifiable,
    personalData,
    routes: (api) => mediaRoutes(api, platform),
    jobs: [
      ...PROCESSING_JOBS.map((job) =>
        job.handle(({ mediaId }, { signal }) => processMedia(platform, mediaId, signal)),
      ),
      ...[replaceDraftJob, improveVideoJob].map((job) =>
        job.handle(({ mediaId }, { signal }) => improveVideo(platform, mediaId, signal)),
      ),
      discardUploadJob.handle(({ uploadId }) => discardUpload(platform, uploadId)),
      removeFilesJob.handle(({ mediaId }) => removeFiles(platform, mediaId)),
      removeManyJob.handle(async ({ mediaIds }) => {
        for (const mediaId of mediaIds) await removeFiles(platform, mediaId);
      }),
      scheduledJob("media:sweep", "17 * * * *", ({ signal }) => sweepMedia(platform, signal)),
    ],
  };
}
