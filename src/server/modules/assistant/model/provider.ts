// The one call to the language model. The SDK loads on first use, so that a site with no model never pays for it.
import type { z } from "zod";
import type { Endpoint } from "../../../platform/models/index.ts";
import type { Settings } from "../../../platform/settings.ts";

export interface Task<Answer> {
  instructions: string;
  /** The person's own words, kept apart from the instructions. */
  prompt: string;
  /** Strict servers need every field to be required. Some never show it to the model, so describe it too. */
  schema: z.ZodType<Answer>;
}

/** Room for a reasoning model to think before its short answer. */
const MAX_OUTPUT_TOKENS = 2_000;

const LOCAL_TIMEOUT_SECONDS = 90;

/** The model answered, but refused or was filtered. */
export class Declined extends Error {}

type RawReply = { choices?: { message?: { refusal?: unknown } }[] } | undefined;

export async function callModel<Answer>(
  endpoint: Endpoint,
  settings: Settings,
  task: Task<Answer>,
): Promise<Answer> {
  const [{ generateText, Output }, { createOpenAICompatible }] = await Promise.all([
    import("ai"),
    import("@ai-sdk/openai-compatible"),
  ]);
  const provider = createOpenAICompatible({
    name: "provider",
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey,
    supportsStructuredOutputs: true,
  });

  let hasDeclined = false;
  try {
    const { output } = await generateText({
      model: provider(endpoint.model),
      system: task.instructions,
      prompt: task.prompt,
      output: Output.object({ schema: task.schema }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      // Someone is waiting, and the built-in answer is ready now.
      maxRetries: 0,
      abortSignal: AbortSignal.timeout(
        (endpoint.isLocal ? LOCAL_TIMEOUT_SECONDS : settings.AI_TIMEOUT_SECONDS) * 1_000,
      ),
      onStepFinish({ finishReason, response }) {
        const refusal = (response.body as RawReply)?.choices?.[0]?.message?.refusal;
        hasDeclined = finishReason === "content-filter" || Boolean(refusal);
      },
    });
    return output;
  } catch (error) {
    throw hasDeclined ? new Declined() : error;
  }
}
