// The WebSocket protocol. See "Push" in docs/api.md.

export const PUSH_PATH = "/api/push";

export const PUSH_LIMITS = {
  /** A topic sends at most one update in this time, however much happens in it. */
  intervalMs: 250,
  /** Whoever joins a topic is told of its signals from at least this far back, and at most twice as far. */
  recentMs: 5_000,
  socketsPerProcess: 50_000,
  topicsPerSocket: 64,
  messageBytes: 512,
  messagesPerMinute: 1_200,
  /** A client with more than this waiting to be sent is dropped. It reconnects and resyncs. */
  backlogBytes: 256 * 1024,
} as const;

/** A kind and an id, such as `battle:12`. */
export type Topic = `${string}:${number}`;

export type ClientMessage = { type: "join" | "leave"; topic: Topic } | { type: "ping" };

/** The one operation of JSON Patch (RFC 6902) that is needed. No key of a state holds `/` or `~`. */
export interface Replacement {
  op: "replace";
  path: string;
  value: unknown;
}

export interface TopicUpdate<State = unknown> {
  type: "update";
  topic: Topic;
  /** What happened since the last update, and how many times. */
  signals: Record<string, number>;
  /** The topic's public state, for kinds that have one, the first time that it changes after joining. */
  state?: State;
  /** Each later change to that state. */
  patch?: Replacement[];
}

interface Joined {
  type: "joined";
  topic: Topic;
  /** The names of the topic's last signals. What was read just before joining may be older than they are. */
  recent?: string[];
}

export type ServerMessage = TopicUpdate | Joined | { type: "refused"; topic: Topic } | { type: "pong" };

/** The signal that makes a topic send its state. */
export const CHANGED = "changed";

/** Every reply carries the site's time in this header, in milliseconds, for countdowns. */
export const SITE_TIME_HEADER = "site-time";
