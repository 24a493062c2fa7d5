// Work on video that was recorded here rather than uploaded.
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { area } from "./cost.ts";
import { damaged, UnfitFile } from "./faults.ts";
import { AS_STANDARD } from "./filters.ts";
import { fitTo } from "./plan.ts";
import { probeRecording } from "./probe.ts";
import { ffmpeg, inputFrom, type Workshop } from "./programs.ts";

const JOINED_SIDE = 1080;
/** For each step, on top of the length of what it joins. */
const JOINING_SLACK_SECONDS = 10 * 60;
const SILENCE = ["-f", "lavfi", "-i", "anullsrc"];

/** Writes a video's first frame as a JPEG that fits a square of this side. */
export async function grabFrame(
  video: string,
  jpeg: string,
  side: number,
  signal: AbortSignal,
): Promise<void> {
  const scale = `${AS_STANDARD},scale=${side}:${side}:force_original_aspect_ratio=decrease`;
  await ffmpeg([...inputFrom(video), "-frames:v", "1", "-vf", scale, "-q:v", "5", jpeg], {
    signal,
    limitSeconds: 20,
  });
}

/** The parts that have a picture. One that was cut off in its first moments may have none. */
async function readParts(paths: string[]) {
  const parts = [];
  for (const path of paths) {
    const recording = await probeRecording(path).catch((error) => {
      if (!(error instanceof UnfitFile)) throw error;
    });
    if (recording?.picture) parts.push({ ...recording, path, picture: recording.picture });
  }
  return parts;
}

/** Makes one video of several, whose sizes, codecs and sound may differ, and returns its path. It uses them up. */
export async function joinRecordings(paths: string[], { folder, signal }: Workshop): Promise<string> {
  const parts = await readParts(paths);
  const [largest] = [...parts].sort((a, b) => area(b.picture) - area(a.picture));
  if (!largest) throw damaged();
  if (parts.length === 1) return largest.path;

  const { width, height } = fitTo(largest.picture, JOINED_SIDE);
  const fit = `scale=${width}:${height}:force_original_aspect_ratio=decrease:force_divisible_by=2`;
  const filters = `${AS_STANDARD},${fit},pad=${width}:${height}:-1:-1,setsar=1,fps=30,format=yuv420p`;
  // After a drop the same encoder usually comes back, and hours of it need only be copied.
  const areAlike = parts.every(
    ({ picture }) =>
      picture.isFit && picture.width === largest.picture.width && picture.height === largest.picture.height,
  );
  const picture = areAlike
    ? ["-c:v", "copy"]
    : ["-vf", filters, "-c:v", "libx264", "-preset", "veryfast", "-crf", "21"];
  const options = {
    signal,
    limitSeconds: parts.reduce((sum, { seconds }) => sum + seconds, JOINING_SLACK_SECONDS),
  };
  for (const [index, { path, seconds, soundIndex }] of parts.entries()) {
    const args = [
      ...[...inputFrom(path), ...SILENCE, "-t", String(seconds)],
      ...["-map", "0:v:0", ...picture, "-video_track_timescale", "90000"],
      ...["-map", soundIndex === null ? "1:a" : `0:${soundIndex}`, "-c:a", "aac", "-ar", "48000", "-ac", "2"],
    ];
    await ffmpeg([...args, join(folder, `even-${index}.mp4`)], options);
    await rm(path);
  }

  const [list, joined] = [join(folder, "parts.txt"), join(folder, "joined.mp4")];
  await writeFile(list, parts.map((_part, index) => `file even-${index}.mp4\n`).join(""));
  await ffmpeg(["-f", "concat", "-i", list, "-c", "copy", joined], options);
  return joined;
}
