// The program that render-clip.ts runs.
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { SAMPLE_RATE, synthesise } from "./beat.ts";
import { CLIP_SIZE, type ClipScript, FRAME_RATE, framesPerBar, type Tune } from "./clip-script.ts";
import { prepareScene } from "./scene.ts";

const TARGET_LUFS = -16;
const STEREO = "pan=stereo|c0=c0|c1=c0";

const stopping = new AbortController();
process.once("SIGTERM", () => stopping.abort());

function ffmpeg(args: string[]) {
  const options = { signal: stopping.signal, killSignal: "SIGKILL" } as const;
  return promisify(execFile)("ffmpeg", ["-hide_banner", "-nostats", "-y", ...args], options);
}

const soundFrom = (path: string) => ["-f", "f32le", "-ar", String(SAMPLE_RATE), "-i", path];

async function encodeBar({ scene, tune }: ClipScript, path: string): Promise<void> {
  const paint = await prepareScene(scene);
  const count = framesPerBar(tune);
  function* frames() {
    // The canvas lends its own pixels, which the next frame paints over.
    for (let frame = 0; frame < count; frame++) yield Buffer.from(paint(frame / count).data());
  }
  const encoding = ffmpeg([
    ...["-f", "rawvideo", "-pix_fmt", "rgba", "-s", `${CLIP_SIZE.width}x${CLIP_SIZE.height}`],
    ...["-r", String(FRAME_RATE), "-i", "pipe:0"],
    // Untagged, the colours would shift a little between the poster and the video.
    ...["-vf", "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709"],
    ...["-color_primaries", "bt709", "-color_trc", "iec61966-2-1"],
    ...["-c:v", "libx264", "-preset", "veryfast", "-crf", "25", path],
  ]);
  const { stdin } = encoding.child;
  await Promise.all([encoding, stdin && pipeline(Readable.from(frames(), { highWaterMark: 1 }), stdin)]);
}

/** Returns the gain, in decibels, that brings the sound to the target. */
async function writeSound(tune: Tune, path: string): Promise<number> {
  await writeFile(path, synthesise(tune));
  const meter = `${STEREO},ebur128=framelog=verbose`;
  const { stderr } = await ffmpeg([...soundFrom(path), "-af", meter, "-f", "null", "-"]);
  const loudness = [...stderr.matchAll(/I:\s+(-?[\d.]+) LUFS/g)].at(-1)?.[1];
  if (!loudness) throw new Error(`ffmpeg reported no loudness: ${stderr}`);
  return TARGET_LUFS - Number(loudness);
}

/** One bar of picture is encoded, and then copied for each bar of sound. */
async function encodeClip(script: ClipScript, path: string): Promise<void> {
  const [bar, sound] = [`${path}.bar.mp4`, `${path}.sound`];
  const [, gain] = await Promise.all([encodeBar(script, bar), writeSound(script.tune, sound)]);
  await ffmpeg([
    ...["-stream_loop", String(script.tune.chords.length - 1), "-i", bar, ...soundFrom(sound)],
    ...["-c:v", "copy", "-af", `${STEREO},volume=${gain}dB`, "-c:a", "aac", "-aac_coder", "fast"],
    ...["-b:a", "128k", "-movflags", "+faststart", path],
  ]);
}

export type EncodeArguments = [scriptAsJson: string, mp4Path: string];

const [script, path] = process.argv.slice(2) as EncodeArguments;
await encodeClip(JSON.parse(script), path);
