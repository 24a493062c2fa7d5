import { z } from "zod";
import { ANSWER_SOURCES, FALLBACK_REASONS, ASSISTANT_LIMITS as LIMITS } from "../assistant.ts";
import type { Calls } from "./call.ts";
import { line } from "./fields.ts";

const originSchema = z.object({
  source: z.enum(ANSWER_SOURCES),
  fallback: z
    .enum(FALLBACK_REASONS)
    .nullable()
    .meta({ description: "Why the site's model didn't answer. Null if it did, or wasn't needed or set up." }),
});

const chatAnswerSchema = originSchema.extend({
  reply: z.string().meta({ description: "Plain sentences, fit to be spoken." }),
  links: z.array(z.object({ label: z.string(), path: z.string() })),
});
export type ChatAnswer = z.infer<typeof chatAnswerSchema>;

export const assistantCalls = {
  "POST /api/ai/chat": {
    summary: "Ask how the site works, or what is happening on it. Guests get the built-in help only",
    access: "anyone",
    body: z.object({ userMessage: line(LIMITS.messageLength).min(1, "Type a question.") }),
    reply: chatAnswerSchema,
  },
} satisfies Calls;
