import { msg } from "./words.ts";

export const ASSISTANT_LIMITS = {
  promptLength: 1_000,
  messageLength: 1_000,
  /** The earlier questions and replies that a chat is sent. */
  turns: 6,
  hashtags: 8,
  ideas: 5,
} as const;

/** A streamed answer is one of these on each line. An empty line only keeps the connection open. */
export type StreamLine<Answer> = { partial: string } | { answer: Answer };
export const STREAM_TYPE = "application/x-ndjson";

export const ASSISTANT_TYPES = ["general", "content", "caption", "hashtags", "music_suggestion"] as const;
export type AssistantType = (typeof ASSISTANT_TYPES)[number];

/** Whether an answer's `content` and `suggestions` are each the text of a post. */
export const writesPost = (type: AssistantType) => type === "content" || type === "caption";

export const PROMPT_REQUIRED = msg("Please enter a prompt for the AI assistant.");

/** Who wrote an answer. Only a model's words are ever marked as AI-generated. */
export const ANSWER_SOURCES = ["model", "built_in"] as const;

/** Why a site that has a model gave a built-in answer. */
export const FALLBACK_REASONS = [
  "signed_out",
  "daily_limit",
  "declined",
  "unavailable",
  "busy",
  "unfounded",
] as const;
export type FallbackReason = (typeof FALLBACK_REASONS)[number];
