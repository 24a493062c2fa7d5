export const STREAM_STATUSES = ["waiting", "live", "ended"] as const;
export type StreamStatus = (typeof STREAM_STATUSES)[number];

export const END_REASONS = ["owner", "abandoned", "too_long", "moderator", "battle_over"] as const;
export type EndReason = (typeof END_REASONS)[number];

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
