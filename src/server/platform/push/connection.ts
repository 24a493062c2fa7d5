// One client's socket: what it may ask for, and when it is dropped.
import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { z } from "zod";
import { PUSH_LIMITS, type ServerMessage, type Topic } from "../../../contract/push.ts";
import type { Log } from "../log.ts";
import type { Soon } from "../soon.ts";
import type { Viewer } from "../viewer.ts";
import type { Listener } from "./audience.ts";
import { frameOf } from "./frame.ts";
import type { Hub } from "./hub.ts";

const CHECK_INTERVAL_MS = 30_000;
const POLICY_VIOLATION = 1008;

const topicSchema = z.custom<Topic>(
  (text) => typeof text === "string" && /^[a-z-]+:[1-9]\d{0,8}$/.test(text),
);
const messageSchema = z.union([
  z.object({ type: z.enum(["join", "leave"]), topic: topicSchema }),
  z.object({ type: z.literal("ping") }),
]);

function parseMessage(text: string) {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** A broken or oversized frame is the client's fault, and must not let it fill the error log. */
export function dropBroken(log: Log, socket: WebSocket, err: Error): void {
  log.debug({ err }, "dropped a socket");
  socket.terminate();
}

interface Options {
  /** The connection under the WebSocket. Compression is off, so `ws` never holds part of a frame back from it. */
  wire: Writable;
  hub: Hub;
  log: Log;
  /** Who is behind the socket now: a login can end while it is open. */
  currentViewer(): Soon<Viewer | null>;
  languageFor(viewer: Viewer | null): string;
}

export function serveSocket(
  socket: WebSocket,
  { wire, hub, log, currentViewer, languageFor }: Options,
): void {
  const topics = new Set<Topic>();
  let joinedAs: number | undefined;
  let messagesSinceCheck = 0;
  let answeredPing = true;
  let inOrder = Promise.resolve();

  const listener: Listener = {
    language: languageFor(null),
    send(frame) {
      if (wire.writableLength > PUSH_LIMITS.backlogBytes) socket.terminate();
      else if (socket.readyState === socket.OPEN) wire.write(frame);
    },
  };
  const answer = (message: ServerMessage) => listener.send(frameOf(message));

  async function join(topic: Topic): Promise<void> {
    const viewer = await currentViewer();
    joinedAs ??= viewer?.id;
    const allowed = topics.size < PUSH_LIMITS.topicsPerSocket && (await hub.mayJoin(topic, viewer));
    const isWatcher = allowed && (await hub.isWatcher(topic, viewer));
    if (socket.readyState !== socket.OPEN) return;
    if (topics.size === 0) listener.language = languageFor(viewer);
    if (!allowed) return answer({ type: "refused", topic });
    topics.add(topic);
    hub.join(topic, listener, isWatcher);
    answer({ type: "joined", topic, recent: hub.recentIn(topic) });
  }

  function leave(topic: Topic): void {
    if (topics.delete(topic)) hub.leave(topic, listener);
  }

  async function handle(text: string): Promise<void> {
    const message = parseMessage(text);
    if (!message) socket.close(POLICY_VIOLATION, "That is not a message of this protocol.");
    else if (message.type === "ping") answer({ type: "pong" });
    else if (message.type === "join") await join(message.topic);
    else leave(message.topic);
  }

  async function check(): Promise<void> {
    if (!answeredPing) return socket.terminate();
    answeredPing = false;
    messagesSinceCheck = 0;
    socket.ping();
    if (joinedAs && (await currentViewer())?.id !== joinedAs) socket.close(POLICY_VIOLATION, "Signed out.");
  }

  function drop(err: unknown): void {
    log.warn({ err }, "dropped a socket");
    socket.terminate();
  }

  const checker = setInterval(() => check().catch(drop), CHECK_INTERVAL_MS);
  // Fastify's own listener goes, since it holds on to the request.
  socket.removeAllListeners("error").on("error", (err) => dropBroken(log, socket, err));
  socket.on("pong", () => {
    answeredPing = true;
  });
  socket.on("message", (data) => {
    const allowance = (PUSH_LIMITS.messagesPerMinute * CHECK_INTERVAL_MS) / 60_000;
    if (++messagesSinceCheck > allowance) socket.close(POLICY_VIOLATION, "Too many messages.");
    else inOrder = inOrder.then(() => handle(String(data))).catch(drop);
  });
  socket.on("close", () => {
    clearInterval(checker);
    for (const topic of topics) leave(topic);
  });
}
