// Sends ready-made requests over plain sockets. A full HTTP client would take more of the machine than the server does.
import { setTimeout as sleep } from "node:timers/promises";
import { openSocket } from "./sockets.ts";

interface RequestParts {
  cookie?: string;
  /** The address that the request claims to come from. */
  address?: string;
  /** With a body it is a POST. */
  body?: unknown;
}

export function httpRequest(
  origin: string,
  path: string,
  { cookie, address, body }: RequestParts = {},
): Buffer {
  const json = body === undefined ? "" : JSON.stringify(body);
  const lines = [
    `${json ? "POST" : "GET"} ${path} HTTP/1.1`,
    `host: ${new URL(origin).host}`,
    cookie && `cookie: ${cookie}`,
    // Only pages are compressed.
    !path.startsWith("/api/") && "accept-encoding: gzip",
    address && `x-forwarded-for: ${address}`,
    json &&
      `origin: ${origin}\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`,
  ];
  return Buffer.from(`${lines.filter(Boolean).join("\r\n")}\r\n\r\n${json}`);
}

export interface LoadOptions {
  connections: number;
  /** Repeats the requests for this long. Without it, each is sent once. */
  seconds?: number;
  /** Holds the pace to this many requests a second. */
  rate?: number;
  onSuccess?(sentAt: number): void;
}

export interface Load {
  /** Successes a second. */
  rate: number;
  successes: number;
  p99Ms: number;
  /** How many replies had each other status. */
  refusals: Record<string, number>;
}

export function percentile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? Number.NaN;
}

/** One request at a time, as a browser sends them. Gives each reply's status. */
async function openConnection(origin: string) {
  let [status, bytesLeft] = ["", 0];
  let answer = (_status: string) => {};

  const socket = await openSocket(origin, (chunk) => {
    if (bytesLeft === 0) {
      const bodyStart = chunk.indexOf("\r\n\r\n") + 4;
      const head = chunk.toString("latin1", 0, bodyStart);
      status = head.slice(9, 12);
      bytesLeft = bodyStart + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
    }
    bytesLeft -= chunk.length;
    if (bytesLeft === 0) answer(status);
  });
  socket.on("close", () => answer("closed"));

  return {
    close: () => socket.destroy(),
    send: (request: Buffer) =>
      new Promise<string>((resolve) => {
        answer = resolve;
        socket.write(request);
      }),
  };
}

export async function runLoad(origin: string, requests: Buffer[], options: LoadOptions): Promise<Load> {
  const { seconds, rate, onSuccess } = options;
  const connections = [];
  // One by one, or a large number would overflow the server's backlog.
  while (connections.length < options.connections) connections.push(await openConnection(origin));

  const delays: number[] = [];
  const refusals: Load["refusals"] = {};
  const start = performance.now();
  let sent = 0;
  const isOver = () => (seconds ? performance.now() - start > seconds * 1000 : sent >= requests.length);

  const running = connections.map(async ({ send, close }) => {
    while (!isOver()) {
      const index = sent++;
      const early = rate ? start + (index * 1000) / rate - performance.now() : 0;
      if (early > 0) await sleep(early);
      const sentAt = performance.now();
      const status = await send(requests[index % requests.length] as Buffer);
      if (status.startsWith("2")) {
        delays.push(performance.now() - sentAt);
        onSuccess?.(sentAt);
      } else refusals[status] = (refusals[status] ?? 0) + 1;
      if (status === "closed") return;
    }
    close();
  });
  await Promise.all(running);

  const elapsed = (performance.now() - start) / 1000;
  return {
    rate: delays.length / elapsed,
    successes: delays.length,
    p99Ms: percentile(delays, 0.99),
    refusals,
  };
}

/** A figure means nothing if some of its requests were refused. */
export async function runCleanLoad(origin: string, requests: Buffer[], options: LoadOptions): Promise<Load> {
  const load = await runLoad(origin, requests, options);
  if (Object.keys(load.refusals).length > 0) throw new Error(`Refused: ${JSON.stringify(load.refusals)}`);
  return load;
}
