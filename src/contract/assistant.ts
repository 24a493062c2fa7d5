export const ASSISTANT_LIMITS = { promptLength: 1_000, messageLength: 1_000 } as const;

/** Who wrote an answer. Only a model's words are ever marked as AI-generated. */
export const ANSWER_SOURCES = ["model", "built_in"] as const;

/** Why a site that has a model gave a built-in answer. */
export const FALLBACK_REASONS = ["signed_out", "daily_limit", "declined", "unavailable"] as const;
