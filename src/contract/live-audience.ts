import type { VoteType } from "./battles.ts";

export const CHAT_LIMITS = {
  messageLength: 200,
  /** How many of a stream's newest messages are kept. */
  history: 300,
  longestSlowSeconds: 120,
} as const;

/** Signals on `stream:ID`. */
export const CHAT_SIGNAL = "chat";
export const TIP_SIGNAL = "tip";
export const streamReactionSignal = (type: VoteType) => `reaction:${type}`;
