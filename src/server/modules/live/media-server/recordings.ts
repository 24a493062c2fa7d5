// Recordings come over HTTP, so an outside MediaMTX needs no disk in common with the site.
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { type MediaServer, pathOf, serverDown } from "./server.ts";

const spanSchema = z.object({ start: z.string(), duration: z.number() });
/** A stretch of recording with no drop and no change of format. Its duration is in seconds. */
export type Span = z.infer<typeof spanSchema>;

const segmentsSchema = z.object({ segments: z.array(z.object({ start: z.string() })) });

/** The answer's JSON, or null if MediaMTX has nothing recorded, which it says with a 400 or a 404. */
async function readIfRecorded(response: Response): Promise<unknown> {
  const text = await response.text();
  if (response.ok) return text ? JSON.parse(text) : null;
  if (response.status === 400 || response.status === 404) return null;
  throw serverDown();
}

export async function listSpans(server: MediaServer, streamId: number): Promise<Span[]> {
  const response = await server.ask("playback", `list?path=${pathOf(streamId)}`);
  return z.array(spanSchema).parse((await readIfRecorded(response)) ?? []);
}

export async function downloadSpan(
  server: MediaServer,
  streamId: number,
  { start, duration }: Span,
  { file, signal }: { file: string; signal: AbortSignal },
): Promise<void> {
  const query = new URLSearchParams({
    path: pathOf(streamId),
    start,
    duration: String(duration),
    format: "mp4",
  });
  const response = await server.ask("playback", `get?${query}`, { signal });
  if (!response.ok || !response.body) throw serverDown();
  await pipeline(response.body, createWriteStream(file), { signal });
}

export async function deleteRecording(server: MediaServer, streamId: number): Promise<void> {
  const path = pathOf(streamId);
  const recording = await readIfRecorded(await server.ask("api", `v3/recordings/get/${path}`));
  for (const { start } of recording ? segmentsSchema.parse(recording).segments : []) {
    const query = new URLSearchParams({ path, start });
    const response = await server.ask("api", `v3/recordings/deletesegment?${query}`, { method: "DELETE" });
    await readIfRecorded(response);
  }
  await readIfRecorded(await server.ask("api", `v3/config/paths/delete/${path}`, { method: "DELETE" }));
}

/** Gives the stream a configuration of its own, which MediaMTX applies without dropping it. Safe to repeat. */
export async function stopRecording(server: MediaServer, streamId: number): Promise<void> {
  const request = { method: "POST", body: JSON.stringify({ record: false }) };
  await readIfRecorded(await server.ask("api", `v3/config/paths/add/${pathOf(streamId)}`, request));
}
