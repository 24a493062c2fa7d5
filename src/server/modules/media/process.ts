import { join } from "node:path";
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { transact } from "../../platform/database/index.ts";
import { defineEvent, defineJob, type JobContext } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { inputFrom, run } from "./ffmpeg.ts";
import { fileKey, originalKey, POSTER, VIDEO } from "./files.ts";
import { probeVideo } from "./probe.ts";

export const processMediaJob = defineJob<{ mediaId: number }>("media:process", {
  lane: "heavy",
  attempts: 5,
});

/** An upload became ready, or failed. */
export const mediaSettled = defineEvent<{ mediaId: number }>("media settled");

const SQUARE_PIXELS = "scale=iw*sar:ih,setsar=1";
const FIT = "scale='min(1280,iw)':'min(1280,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2";

async function transcode({ storage }: Platform, mediaId: number, signal: AbortSignal) {
  return storage.withScratch(async (folder) => {
    const [video, poster] = [join(folder, VIDEO), join(folder, POSTER)];
    await storage.withFile(originalKey(mediaId), (original) => {
      const streams = [
        "-map",
        "0:V:0",
        "-map",
        "0:a:0?",
        "-map_metadata",
        "-1",
        "-t",
        String(MEDIA_LIMITS.videoSeconds),
      ];
      const picture = [
        "-vf",
        `fps=30,${SQUARE_PIXELS},${FIT},format=yuv420p`,
        "-c:v",
        "libx264",
        "-preset",
        "veryfast",
      ];
      const output = ["-c:a", "aac", "-ac", "2", "-movflags", "+faststart", video];
      return run("ffmpeg", [...inputFrom(original), ...streams, ...picture, ...output], signal);
    });
    await run("ffmpeg", [...inputFrom(video), "-vf", "thumbnail=30", "-frames:v", "1", poster], signal);
    const shape = await probeVideo(video);
    if (!shape) throw new Error("ffmpeg wrote no picture.");
    await storage.put(fileKey(mediaId, VIDEO), video);
    await storage.put(fileKey(mediaId, POSTER), poster);
    return { status: "ready" as const, ...shape };
  });
}

export async function processMedia(
  platform: Platform,
  mediaId: number,
  { signal }: JobContext,
): Promise<void> {
  const outcome = await transcode(platform, mediaId, signal).catch((err) => {
    if (signal.aborted) throw err;
    platform.log.warn({ err, mediaId }, "could not convert an upload");
    return { status: "failed" as const, error: "The video is damaged or cut short. Try exporting it again." };
  });
  await transact(platform.db, async (tx) => {
    await tx.updateTable("media").set(outcome).where("id", "=", mediaId).execute();
    await platform.jobs.announce(tx, mediaSettled, { mediaId });
  });
}
