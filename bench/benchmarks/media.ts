import { openAsBlob } from "node:fs";
import { join } from "node:path";
import type { Media } from "../../src/contract/api/media.ts";
import { MAX_UPLOAD_BYTES, MEDIA_ID_HEADER, UPLOADS_PATH } from "../../src/contract/media.ts";
import { CAMERAS, ffmpeg, record } from "../tools/cameras.ts";
import { type BenchSite, timeTaken, until } from "../tools/site.ts";

const PLAYABLE_BUDGET = 1 / 3;
const MEMORY_BUDGET = 0.5;
const POLL_MS = 200;

async function upload({ send }: BenchSite, path: string): Promise<string> {
  const file = await openAsBlob(path);
  const tus = { "tus-resumable": "1.0.0" };
  const created = await send(UPLOADS_PATH, {
    method: "POST",
    headers: { ...tus, "upload-length": String(file.size) },
  });
  const finished = await send(String(created.headers.get("location")), {
    method: "PATCH",
    headers: { ...tus, "upload-offset": "0", "content-type": "application/offset+octet-stream" },
    body: file,
  });
  return `/api/media/${finished.headers.get(MEDIA_ID_HEADER)}`;
}

async function isReady({ send }: BenchSite, mediaPath: string): Promise<boolean> {
  const { status, error } = (await (await send(mediaPath)).json()) as Media;
  if (error) throw new Error(error);
  return status === "ready";
}

/** From the first byte sent until the clip is ready, against one slow 720p encode of the same clip. */
export async function timeToPlayable(site: BenchSite, camera: keyof typeof CAMERAS): Promise<boolean> {
  const clip = await record(site, CAMERAS[camera]);
  const slowEncode = "-vf scale=-2:720,format=yuv420p -c:v libx264 -preset slow -f null -".split(" ");
  const yardstick = await timeTaken(process.pid, () => ffmpeg("-i", clip, ...slowEncode));
  const playable = await timeTaken(site.pid, async () => {
    const mediaPath = await upload(site, clip);
    await until(() => isReady(site, mediaPath), POLL_MS);
  });
  const compare = (by: "clock" | "cpu") =>
    `${(playable[by] / yardstick[by]).toFixed(2)} (${playable[by].toFixed(1)} of ${yardstick[by].toFixed(1)} s)`;
  console.log(`Playable, ${camera}: ${compare("clock")} by the clock, ${compare("cpu")} in CPU; budget 0.33`);
  return playable.clock / yardstick.clock <= PLAYABLE_BUDGET;
}

/** The server's growth while it takes the largest file allowed, against the size of that file. */
export async function uploadMemory(site: BenchSite): Promise<boolean> {
  const path = join(site.folder, "large.wav");
  await ffmpeg("-f", "lavfi", "-i", "anullsrc=r=96000", "-fs", String(MAX_UPLOAD_BYTES - 2 ** 16), path);

  const before = await site.residentMegabytes();
  let [peak, isSent] = [before, false];
  const watching = until(async () => {
    peak = Math.max(peak, await site.residentMegabytes());
    return isSent;
  });
  await upload(site, path).finally(() => {
    isSent = true;
  });
  await watching;
  const ratio = (peak - before) / (MAX_UPLOAD_BYTES / 1024 / 1024);
  const sizes = `${before.toFixed(0)} MB to ${peak.toFixed(0)} MB`;
  console.log(`Memory, largest upload: grew by ${ratio.toFixed(2)} of the file (${sizes}; budget 0.50)`);
  return ratio <= MEMORY_BUDGET;
}
