import { now } from "../../../platform/database/index.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { viewBattle } from "../../battles/index.ts";
import { storeMontage } from "../../media/index.ts";
import { versionOf } from "../scene.ts";
import { loadSite } from "../upright/card.ts";
import { dropVideo, keyOf, makeRoomFor, updateVideo, type VideoId } from "./store.ts";
import { CARD_SECONDS, FRAME, type Storyboard, storyboardOf, whyNoVideo } from "./storyboard.ts";

/** A failure is recorded and not retried, so these attempts are for a process that dies. */
export const makeVideoJob = defineJob<VideoId>("sharing:make-video", { lane: "montage", attempts: 5 });

const PROGRESS_STEP = 0.04;

async function encode(platform: Platform, id: VideoId, storyboard: Storyboard, signal: AbortSignal) {
  let recorded = 0;
  function onProgress(progress: number): void {
    if (progress < recorded + PROGRESS_STEP) return;
    recorded = progress;
    updateVideo(platform.db, id)
      .set({ progress })
      .execute()
      .catch((err) => platform.log.warn({ err }, "could not record a video's progress"));
  }
  const { drawFrames } = await import("./draw-frames.ts");
  await platform.storage.withScratch(async (folder) => {
    const { opening, turns, closing } = await drawFrames(platform, storyboard, folder);
    const shots = [
      { image: opening, seconds: CARD_SECONDS.opening },
      ...turns,
      { image: closing, seconds: CARD_SECONDS.closing },
    ];
    await storeMontage(platform, keyOf(id), { shots, frame: FRAME }, { folder, signal, onProgress });
  });
}

export async function makeVideo(platform: Platform, id: VideoId, signal: AbortSignal): Promise<void> {
  const { db, storage, log } = platform;
  const battle = await viewBattle(db, id.battleId, null);
  const storyboard = storyboardOf(battle, await loadSite(platform));
  // The battle has moved on since. Whoever still waits has asked for its new video.
  if (whyNoVideo(battle) || versionOf(storyboard) !== id.version) return dropVideo(platform, id);

  try {
    if ((await storage.size(keyOf(id))) === null) await encode(platform, id, storyboard, signal);
  } catch (err) {
    if (signal.aborted) return makeVideoJob.queue(db, id, { key: id.version });
    log.warn({ err, battleId: id.battleId }, "could not make a battle's video");
    await updateVideo(db, id).set({ status: "failed", changedAt: now }).execute();
    return;
  }
  const made = await updateVideo(db, id).set({ status: "ready", changedAt: now }).executeTakeFirst();
  // With no row, it was swept while it was being made.
  await (made.numUpdatedRows > 0 ? makeRoomFor(platform, id) : dropVideo(platform, id));
}
