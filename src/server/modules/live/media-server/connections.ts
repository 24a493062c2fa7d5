// Who is connected to MediaMTX, through its control API.
import { z } from "zod";
import { type MediaServer, pathOf, serverDown, streamIdIn } from "./server.ts";

const pathSchema = z.object({
  name: z.string(),
  ready: z.boolean(),
  readyTime: z.string().nullable(),
  bytesReceived: z.number(),
  source: z.object({ type: z.string() }).nullable(),
});
const connectionSchema = z.object({ id: z.string(), path: z.string(), state: z.string() });

type Kind = "rtmpconns" | "rtmpsconns" | "webrtcsessions";
const KINDS: Kind[] = ["rtmpconns", "rtmpsconns", "webrtcsessions"];

async function list<Item>(server: MediaServer, kind: Kind | "paths", item: z.ZodType<Item>): Promise<Item[]> {
  const response = await server.ask("api", `v3/${kind}/list?itemsPerPage=100000`);
  const text = await response.text();
  // A protocol that is switched off has no list.
  if (response.status === 404) return [];
  if (!response.ok) throw serverDown();
  return z.object({ items: z.array(item) }).parse(JSON.parse(text)).items;
}

export interface Broadcast {
  /** WebRTC drops an RTMP stream's AAC and rejects its B-frames, so only what came by it goes by it. */
  hasWebrtc: boolean;
  /** When this connection began, and what has come by it. */
  connection: string;
  bytes: number;
}

/** What is arriving now, by stream id. */
export async function listBroadcasts(server: MediaServer): Promise<Map<number, Broadcast>> {
  const broadcasts = new Map<number, Broadcast>();
  for (const { name, ready, readyTime, bytesReceived: bytes, source } of await list(
    server,
    "paths",
    pathSchema,
  )) {
    const id = streamIdIn(name);
    if (id && ready)
      broadcasts.set(id, {
        hasWebrtc: /webrtc/i.test(source?.type ?? ""),
        connection: String(readyTime),
        bytes,
      });
  }
  return broadcasts;
}

async function listConnections(server: MediaServer, kind: Kind, streamId: number) {
  const connections = await list(server, kind, connectionSchema);
  return connections.filter(({ path }) => path === pathOf(streamId));
}

export async function countWebrtcViewers(server: MediaServer, streamId: number): Promise<number> {
  const sessions = await listConnections(server, "webrtcsessions", streamId);
  return sessions.filter(({ state }) => state === "read").length;
}

/** Disconnects a stream's broadcaster and its WebRTC viewers. */
export async function cutOff(server: MediaServer, streamId: number): Promise<void> {
  for (const kind of KINDS) {
    for (const { id } of await listConnections(server, kind, streamId)) {
      const response = await server.ask("api", `v3/${kind}/kick/${id}`, { method: "POST" });
      await response.body?.cancel();
    }
  }
}
