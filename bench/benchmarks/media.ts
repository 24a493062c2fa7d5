import { join } from "node:path";
import { MAX_UPLOAD_BYTES } from "../../src/contract/media.ts";
import { CAMERAS, ffmpeg, record } from "../tools/cameras.ts";
import { type BenchSite, compareTimes, timeTaken, until } from "../tools/site.ts";
import { untilReady, upload } from "../tools/uploads.ts";

const PLAYABLE_BUDGET = 0.25;
const MEMORY_BUDGET = 0.5;

/** From the first byte sent until the clip is ready, against one slow 720p encode of the same clip. */
export async function timeToPlayable(site: BenchSite, camera: keyof typeof CAMERAS): Promise<boolean> {
  const clip = await record(site, CAMERAS[camera]);
  // A running site has loaded what an upload needs.
  const small = join(site.folder, "small.mp4");
  await ffmpeg("-i", clip, "-t", "0.2", "-s", "320x180", small);
  await untilReady(site, await upload(site, small));
  const slowEncode = "-vf scale=-2:720,format=yuv420p -c:v libx264 -preset slow -f null -".split(" ");
  const yardstick = await timeTaken(process.pid, () => ffmpeg("-i", clip, ...slowEncode));
  const playable = await timeTaken(site.pid, async () => untilReady(site, await upload(site, clip)));
  return compareTimes(`Playable, ${camera}`, playable, yardstick, PLAYABLE_BUDGET);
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
