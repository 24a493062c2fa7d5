// The one call to the language model. The SDK loads on first use, so that a site with no model never pays for it.
import { z } from "zod";
import type { Endpoint } from "../../../platform/models/index.ts";

export interface Turn {
  userMessage: string;
  reply: string;
}

export interface Task<Answer> {
  instructions: string;
  history?: Turn[];
  /** The person's own words, kept apart from the instructions. */
  prompt: string;
  /** Strict servers need every field to be required. Some never show it to the model, so describe it too. */
  schema: z.ZodType<Answer>;
  /** From 0, for facts, to 1, for variety. */
  temperature: number;
  /** Whether a well-formed answer may be believed. */
  isFounded?(answer: Answer): boolean;
}

export interface Listening {
  signal: AbortSignal;
  /** Gets the answer's first field, as far as it has been written. */
  onPartial?(text: string): void;
}

/** A hosted model may reason at length before its short answer. The installed one doesn't, and is slow. */
const MAX_OUTPUT_TOKENS = { outside: 2_000, local: 600 };
/** llama.cpp holds a model to these, so that a small one always finishes. Strict servers refuse them. */
const BOUNDS = ["minLength", "maxLength", "minItems", "maxItems"];

/** The model answered, but refused or was filtered. */
export class Declined extends Error {}

interface Said {
  refusal?: unknown;
}
type RawReply = { choices?: { message?: Said; delta?: Said }[] } | undefined;

function isRefusal(raw: unknown): boolean {
  const [choice] = (raw as RawReply)?.choices ?? [];
  return Boolean((choice?.message ?? choice?.delta)?.refusal);
}

function describeShape(schema: z.ZodType, { isLocal }: Endpoint) {
  const shape = JSON.stringify(z.toJSONSchema(schema, { target: "draft-7" }));
  return JSON.parse(shape, (key, value) => (!isLocal && BOUNDS.includes(key) ? undefined : value));
}

export async function callModel<Answer>(
  endpoint: Endpoint,
  task: Task<Answer>,
  { signal, onPartial }: Listening,
): Promise<Answer> {
  const [{ generateText, jsonSchema, Output, streamText }, { createOpenAICompatible }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai-compatible"),
  ]);
  const { baseUrl: baseURL, apiKey, model, isLocal } = endpoint;
  let hasDeclined = false;
  const request = {
    model: createOpenAICompatible({ name: "provider", baseURL, apiKey, supportsStructuredOutputs: true })(
      model,
    ),
    system: task.instructions,
    messages: [
      ...(task.history ?? []).flatMap(({ userMessage, reply }) => [
        { role: "user" as const, content: userMessage },
        { role: "assistant" as const, content: JSON.stringify({ reply }) },
      ]),
      { role: "user" as const, content: task.prompt },
    ],
    output: Output.object({ schema: jsonSchema<object>(describeShape(task.schema, endpoint)) }),
    maxOutputTokens: MAX_OUTPUT_TOKENS[isLocal ? "local" : "outside"],
    // Some hosted models refuse these. A small one that is free to vary goes round in circles without the penalty.
    ...(isLocal && { temperature: task.temperature, frequencyPenalty: task.temperature }),
    // Someone is waiting, and the built-in answer is ready now.
    maxRetries: 0,
    abortSignal: signal,
    onStepFinish({ finishReason, response }: { finishReason: string; response: { body?: unknown } }) {
      hasDeclined ||= finishReason === "content-filter" || isRefusal(response.body);
    },
  };

  let failure: unknown;
  try {
    if (!onPartial) return task.schema.parse((await generateText(request)).output);
    const { partialOutputStream, output } = streamText({
      ...request,
      includeRawChunks: true,
      onChunk({ chunk }) {
        hasDeclined ||= chunk.type === "raw" && isRefusal(chunk.rawValue);
      },
      // Left alone, it would print the error, with what the person wrote.
      onError({ error }) {
        failure = error;
      },
    });
    const [answer] = await Promise.all([output, relay(partialOutputStream, onPartial)]);
    return task.schema.parse(answer);
  } catch (error) {
    throw hasDeclined ? new Declined() : (failure ?? error);
  }
}

async function relay(partials: AsyncIterable<object>, onPartial: (text: string) => void): Promise<void> {
  let sent = "";
  for await (const partial of partials) {
    const text = [Object.values(partial)[0]]
      .flat()
      .filter((part) => typeof part === "string")
      .join("\n");
    if (text !== sent) onPartial(text);
    sent = text;
  }
}
