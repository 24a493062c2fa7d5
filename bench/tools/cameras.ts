// Clips like those that phones record.
import { join } from "node:path";
import { type BenchSite, exec } from "./site.ts";

const HEVC = "-c:v libx265 -preset ultrafast -x265-params log-level=error -b:v 8M";
const HLG = "-pix_fmt yuv420p10le -color_primaries bt2020 -colorspace bt2020nc -color_trc arib-std-b67";
/** As phones record 1080p at 30 frames a second. */
export const CAMERAS = {
  "H.264": "-c:v libx264 -preset veryfast -b:v 12M -maxrate 12M -bufsize 4M",
  HEVC,
  "HEVC HDR": `${HEVC} ${HLG}`,
};

/** At the priority that the site gives a first rendition, so that other load slows both alike. */
export const ffmpeg = (...args: string[]) =>
  exec("nice", ["-n", "10", "ffmpeg", "-v", "error", "-y", ...args]);

/** Fifteen seconds: one second of moving, grainy picture over and over, with sound. */
export async function record({ folder }: BenchSite, camera: string): Promise<string> {
  const [second, clip] = [join(folder, "second.mp4"), join(folder, "clip.mp4")];
  await ffmpeg(...`-f lavfi -i testsrc2=1920x1080:r=30:d=1,noise=alls=8:allf=t ${camera}`.split(" "), second);
  const sound = "-f lavfi -i anoisesrc=d=15:c=pink -c:v copy".split(" ");
  await ffmpeg("-stream_loop", "14", "-i", second, ...sound, clip);
  return clip;
}
