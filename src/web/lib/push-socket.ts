// The page's one WebSocket. It reconnects by itself, joins its topics again, and then fetches what it missed.
import ReconnectingWebSocket from "partysocket/ws";
import { type ClientMessage, PUSH_PATH, type ServerMessage, type Topic } from "../../contract/push.ts";
import { KnownStates } from "../../contract/state-patch.ts";
import { invalidateAll } from "./queries.ts";
import { createStore } from "./store.ts";

export type PushListener = (message: ServerMessage) => void;

const PING_INTERVAL_MS = 10_000;
const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 8_000;
const CONNECT_LIMIT_MS = 20_000;

const listeners = new Map<Topic, Set<PushListener>>();
const states = new KnownStates();
let socket: ReconnectingWebSocket | undefined;
let heardSincePing = true;
let catchUp: (() => void) | undefined;

/** True from losing the connection until it is back. */
export const isDisconnected = createStore(false);

function send(message: ClientMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function onOpen(): void {
  for (const topic of listeners.keys()) send({ type: "join", topic });
  if (isDisconnected.get()) invalidateAll();
  else catchUp?.();
  catchUp = undefined;
  isDisconnected.set(false);
  heardSincePing = true;
}

function onMessage({ data }: MessageEvent<string>): void {
  heardSincePing = true;
  const received: ServerMessage = JSON.parse(data);
  if (received.type === "pong" || !listeners.has(received.topic)) return;
  const message = received.type === "update" ? states.complete(received) : received;
  for (const listener of listeners.get(received.topic) ?? []) listener(message);
}

/** Connects at once. Also call this when the login changes, since a socket keeps the cookie that it opened with. */
export function reconnect(): void {
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  // Spread out, so that a crowd doesn't come back in the same instant after a restart.
  const spread = 0.5 + Math.random() / 2;
  socket = new ReconnectingWebSocket(location.origin.replace("http", "ws") + PUSH_PATH, [], {
    minReconnectionDelay: FIRST_RETRY_MS * spread,
    maxReconnectionDelay: MAX_RETRY_MS * spread,
    reconnectionDelayGrowFactor: 2,
    connectionTimeout: CONNECT_LIMIT_MS,
  });
  Object.assign(socket, { onopen: onOpen, onmessage: onMessage, onclose: () => isDisconnected.set(true) });
}

const giveUp = () => socket?.reconnect();

/** A phone that changes network leaves a socket that looks open and never speaks again. */
function checkAlive(): void {
  if (socket?.readyState !== WebSocket.OPEN) return;
  if (heardSincePing) send({ type: "ping" });
  else giveUp();
  heardSincePing = false;
}

/** Call once, as the app starts. */
export function keepConnected(afterFirstOpening: () => void): void {
  catchUp = afterFirstOpening;
  setInterval(checkAlive, PING_INTERVAL_MS);
  addEventListener("offline", giveUp);
  addEventListener("online", reconnect);
}

export function subscribe(topic: Topic, listener: PushListener): () => void {
  if (!socket) reconnect();
  if (!listeners.has(topic)) send({ type: "join", topic });
  const group = listeners.get(topic) ?? new Set();
  listeners.set(topic, group.add(listener));

  return () => {
    group.delete(listener);
    if (group.size > 0) return;
    listeners.delete(topic);
    states.forget(topic);
    send({ type: "leave", topic });
  };
}
