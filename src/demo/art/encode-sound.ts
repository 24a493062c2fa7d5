import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { SAMPLE_RATE } from "./beat.ts";

const WAVEFORM_POINTS = 96;
/** It holds all that these instruments play, and halves the time that encoding takes. */
const OUTPUT_RATE = 24_000;

/** How loud each stretch is, from 0 to 100. */
export function waveformOf(samples: Float32Array): number[] {
  const stretch = Math.floor(samples.length / WAVEFORM_POINTS);
  const levels = Array.from({ length: WAVEFORM_POINTS }, (_, point) => {
    const part = samples.subarray(point * stretch, (point + 1) * stretch);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0));
  });
  const loudest = Math.max(...levels);
  return levels.map((level) => Math.round((100 * level) / loudest));
}

/** Writes an M4A at `path`, and a working file beside it. */
export async function encodeSound(samples: Float32Array, path: string): Promise<void> {
  const raw = `${path}.sound`;
  await writeFile(raw, samples);
  await promisify(execFile)("ffmpeg", [
    ...["-v", "error", "-f", "f32le", "-ar", String(SAMPLE_RATE), "-i", raw],
    ...[
      "-ar",
      String(OUTPUT_RATE),
      "-c:a",
      "aac",
      "-aac_coder",
      "fast",
      "-b:a",
      "64k",
      "-movflags",
      "+faststart",
      path,
    ],
  ]);
}
