import { msg } from "./words.ts";

export const STREAM_STATUSES = ["waiting", "live", "ended"] as const;
export type StreamStatus = (typeof STREAM_STATUSES)[number];

export const END_REASONS = [
  "owner",
  "abandoned",
  "too_long",
  "moderator",
  "battle_over",
  "switched_off",
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** `ending`: the room for its replay is about to run out. */
export const RECORDING_STATES = ["on", "ending", "stopped"] as const;
export type RecordingState = (typeof RECORDING_STATES)[number];

export const RECORDING_NOTICES = {
  ending: msg("There is room for only a few more minutes of it. The stream itself will go on."),
  stopped: msg("There was no more room, so recording stopped. The replay keeps everything until then."),
};

export const LIVE_LIMITS = {
  titleLength: 100,
  descriptionLength: 500,
  /** How long a broadcaster has to come back after a drop. */
  dropSeconds: 30,
  /** How long a stream may wait for its first picture. */
  waitingMinutes: 60,
  longestHours: 4,
} as const;

export const streamPath = (id: number) => `/live/${id}`;
