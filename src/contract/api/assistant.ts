import { z } from "zod";
import {
  ANSWER_SOURCES,
  ASSISTANT_TYPES,
  FALLBACK_REASONS,
  ASSISTANT_LIMITS as LIMITS,
  PROMPT_REQUIRED,
  STREAM_TYPE,
} from "../assistant.ts";
import { MOODS } from "../moods.ts";
import { t, word } from "../words.ts";
import type { Calls } from "./call.ts";
import { id, idText, line, paragraphs } from "./fields.ts";

const originSchema = z.object({
  source: z.enum(ANSWER_SOURCES),
  fallback: z
    .enum(FALLBACK_REASONS)
    .nullable()
    .meta({ description: "Why the site's model didn't answer. Null if it did, or wasn't needed or set up." }),
});

export type Origin = z.infer<typeof originSchema>;

const ownClip = id
  .optional()
  .meta({ description: "A clip of yours, whose captions the model reads too. Any other is left out." });

const requestSchema = z.object({
  prompt: paragraphs(LIMITS.promptLength).min(1, { error: () => word(PROMPT_REQUIRED) }),
  type: z.enum(ASSISTANT_TYPES).default("general"),
  mood: z.enum(MOODS).nullish(),
  mediaId: ownClip,
});
export type AssistantRequest = z.infer<typeof requestSchema>;

const suggestionSchema = originSchema.extend({
  content: z.string().meta({ description: "For `content` and `caption`, it fits a post." }),
  hashtags: z.array(z.string()).meta({ description: "Without the #." }),
  musicRecommendation: z.string().nullable().meta({ description: "A track in the site's catalogue." }),
  trackId: id.nullable(),
  suggestions: z.array(z.string()).meta({ description: "Other wordings, other tracks or related ideas." }),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

const ideasQuerySchema = z.object({
  mood: z.enum(MOODS).optional(),
  about: paragraphs(LIMITS.promptLength).optional().meta({ description: "A topic, or a draft's words." }),
  mediaId: idText.optional().meta(ownClip.meta() ?? {}),
});
export type IdeasQuery = z.infer<typeof ideasQuerySchema>;

const ideasSchema = originSchema.extend({ ideas: z.array(z.string()) });
export type Ideas = z.infer<typeof ideasSchema>;

const chatAnswerSchema = originSchema.extend({
  reply: z.string().meta({ description: "Plain sentences, fit to be spoken." }),
  links: z.array(z.object({ label: z.string(), path: z.string() })),
});
export type ChatAnswer = z.infer<typeof chatAnswerSchema>;

const chatSchema = z.object({
  userMessage: line(LIMITS.messageLength).min(1, { error: () => t("Type a question.") }),
  history: z
    .array(z.object({ userMessage: line(LIMITS.messageLength), reply: paragraphs(2 * LIMITS.messageLength) }))
    .max(LIMITS.turns)
    .default([])
    .meta({ description: "The conversation so far, oldest first. The server keeps none." }),
});
export type Chat = z.infer<typeof chatSchema>;

const streamed = <Body extends z.ZodType>(call: string, body: Body) =>
  ({
    summary: `As \`${call}\`, in lines of JSON: \`{partial}\` while the model writes, then \`{answer}\``,
    access: "anyone",
    body,
    produces: STREAM_TYPE,
    invalidates: [],
  }) as const;

const guidePage = z.object({ slug: z.string(), title: z.string() });

export const assistantCalls = {
  "POST /api/ai/generate/stream": streamed("POST /api/ai/generate", requestSchema),
  "POST /api/ai/content-ideas/stream": streamed("GET /api/ai/content-ideas", ideasQuerySchema),
  "POST /api/ai/chat/stream": streamed("POST /api/ai/chat", chatSchema),
  "GET /api/guide": {
    summary: "The pages of the guide",
    access: "anyone",
    reply: z.array(guidePage),
    provides: [],
  },
  "GET /api/guide/:slug": {
    summary: "A page of the guide, in Markdown and in the reader's language",
    access: "anyone",
    params: z.object({ slug: z.string().max(100) }),
    reply: guidePage.extend({
      text: z.string(),
      anchors: z.array(z.string()).describe("The id of each heading, in order"),
    }),
    provides: [],
  },
  "POST /api/ai/generate": {
    summary:
      "Advice, a post, a caption, hashtags or music for a prompt. Guests get built-in suggestions only",
    access: "anyone",
    body: requestSchema,
    reply: suggestionSchema,
    invalidates: [],
  },
  "GET /api/ai/content-ideas": {
    summary: "Ideas for a post, different each time",
    access: "anyone",
    budget: "write",
    query: ideasQuerySchema,
    reply: ideasSchema,
    provides: [],
  },
  "POST /api/ai/chat": {
    summary: "Ask how the site works, or what is happening on it. Guests get the built-in help only",
    access: "anyone",
    body: chatSchema,
    reply: chatAnswerSchema,
    invalidates: [],
  },
} satisfies Calls;
