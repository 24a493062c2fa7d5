// A page that follows a battle's total.
import { randomBytes } from "node:crypto";
import { PUSH_PATH } from "../../src/contract/push.ts";
import type { Fan } from "./crowd.ts";
import type { BenchSite } from "./site.ts";
import { openSocket } from "./sockets.ts";

/** As a whole state gives it, and as a patch does. */
const TOTAL = /totalVotes"(?:,"value")?:(\d+)/g;

/** The newest total in these bytes, or NaN. A WebSocket client for each screen would be busier than the site. */
const totalIn = (bytes: Buffer) => Number([...bytes.toString("latin1").matchAll(TOTAL)].at(-1)?.[1]);

/** A short text frame, masked with zeros. */
const frameOf = (text: string) =>
  Buffer.concat([Buffer.from([0x81, 0x80 | text.length, 0, 0, 0, 0]), Buffer.from(text)]);
const PING = Buffer.from([0x89, 0]);
const PONG = Buffer.from([0x8a, 0x80, 0, 0, 0, 0]);

export const handshake = (origin: string, fan: Pick<Fan, "cookie" | "address">) =>
  [
    `GET ${PUSH_PATH} HTTP/1.1`,
    `host: ${new URL(origin).host}`,
    "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13",
    `sec-websocket-key: ${randomBytes(16).toString("base64")}`,
    `cookie: ${fan.cookie}\r\nx-forwarded-for: ${fan.address}\r\n\r\n`,
  ].join("\r\n");

/** Joins the battle. `onUpdate` hears the total that the screen showed until then. */
export async function openScreen(
  { origin }: Pick<BenchSite, "origin">,
  battleId: number,
  fan: Pick<Fan, "cookie" | "address">,
  onUpdate: (shown: number) => void,
) {
  let onJoined = () => {};
  const screen = { shows: 0, socket: await openSocket(origin, read) };

  function read(bytes: Buffer): void {
    const total = totalIn(bytes);
    if (total > screen.shows) {
      onUpdate(screen.shows);
      screen.shows = total;
    } else if (bytes.includes("HTTP/1.1 101"))
      screen.socket.write(frameOf(JSON.stringify({ type: "join", topic: `battle:${battleId}` })));
    if (bytes.includes('"joined"')) onJoined();
    if (bytes.includes(PING)) screen.socket.write(PONG);
  }

  await new Promise<void>((resolve) => {
    onJoined = resolve;
    screen.socket.write(handshake(origin, fan));
  });
  return screen;
}
