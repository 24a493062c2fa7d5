// The private MediaMTX's ports. They are remembered, so that an encoder finds it again after a restart.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile, rename, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer, isIPv6, type Server } from "node:net";
import { join } from "node:path";
import { z } from "zod";

const port = z.int().min(1).max(65_535);
const portsSchema = z.object({
  api: port,
  hls: port,
  signalling: port,
  playback: port,
  rtmp: port,
  webrtc: port,
});
export type Ports = z.infer<typeof portsSchema>;

export const LOOPBACK = "127.0.0.1";
const portsFile = (folder: string) => join(folder, "ports.json");

export const withPort = (host: string, port: number) =>
  isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;

export function readPorts(folder: string): Promise<Ports | null> {
  return readFile(portsFile(folder), "utf8")
    .then((text) => portsSchema.parse(JSON.parse(text)))
    .catch(() => null);
}

const isListening = (listener: NodeJS.EventEmitter) =>
  once(listener, "listening").then(
    () => true,
    () => false,
  );

async function isFreeForUdp(host: string, port: number): Promise<boolean> {
  const socket = createSocket(isIPv6(host) ? "udp6" : "udp4").bind(port, host);
  const isFree = await isListening(socket);
  socket.close();
  return isFree;
}

/** Chooses and stores the ports: those that are fixed, else the last ones if they are free, else any. */
export async function choosePorts(folder: string, publicHost: string, fixed: Partial<Ports>): Promise<Ports> {
  const last = await readPorts(folder);
  // Each is held until all are chosen, so that no two are the same.
  const held: Server[] = [];

  async function choose(name: keyof Ports, host = LOOPBACK): Promise<number> {
    if (fixed[name]) return fixed[name];
    for (const wanted of [last?.[name] ?? 0, 0, 0, 0]) {
      const server = createServer((socket) => socket.destroy()).listen(wanted, host);
      if (!(await isListening(server))) continue;
      held.push(server);
      const { port } = server.address() as AddressInfo;
      if (name !== "webrtc" || (await isFreeForUdp(host, port))) return port;
    }
    throw new Error(`No port can be opened on ${host}.`);
  }

  try {
    const ports = {
      rtmp: await choose("rtmp", publicHost),
      webrtc: await choose("webrtc", publicHost),
      api: await choose("api"),
      hls: await choose("hls"),
      signalling: await choose("signalling"),
      playback: await choose("playback"),
    };
    await writeFile(`${portsFile(folder)}.draft`, JSON.stringify(ports));
    await rename(`${portsFile(folder)}.draft`, portsFile(folder));
    return ports;
  } finally {
    await Promise.all(held.map((server) => once(server.close(), "close")));
  }
}
