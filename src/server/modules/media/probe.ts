import { z } from "zod";
import { inputFrom, run } from "./ffmpeg.ts";

const reportSchema = z.object({
  format: z.object({ duration: z.coerce.number().optional() }),
  streams: z.array(
    z.object({ codec_type: z.string().optional(), width: z.int().optional(), height: z.int().optional() }),
  ),
});

/** The size and length of a file's first video stream, or null if it has none that we can read. */
export async function probeVideo(path: string) {
  const output = await run("ffprobe", [
    ...inputFrom(path),
    "-show_format",
    "-show_streams",
    "-of",
    "json",
  ]).catch(() => null);
  if (!output) return null;
  const { format, streams } = reportSchema.parse(JSON.parse(output));
  const video = streams.find((stream) => stream.codec_type === "video");
  if (!video?.width || !video.height) return null;
  return { width: video.width, height: video.height, durationSeconds: format.duration ?? null };
}
