import { z } from "zod";
import type { Origin } from "../../../../contract/api/assistant.ts";
import type { FallbackReason } from "../../../../contract/assistant.ts";
import { OperatorError, Refusal } from "../../../platform/errors.ts";
import type { Models } from "../../../platform/models/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Settings } from "../../../platform/settings.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { callModel, Declined, type Task } from "./provider.ts";

export const BUILT_IN: Origin = { source: "built_in", fallback: null };

function reasonFor(error: unknown): FallbackReason {
  if (error instanceof Refusal) return "daily_limit";
  return error instanceof Declined ? "declined" : "unavailable";
}

/** The model's answer if it gives a usable one, and otherwise the built-in answer with the reason. */
export async function askModel<Answer extends object>(
  { settings, limits, models, log }: Platform,
  viewer: Viewer | null,
  task: Task<Answer>,
  builtIn: Answer,
): Promise<Answer & Origin> {
  if (!models.hasLanguage) return { ...builtIn, ...BUILT_IN };
  // Where sign-up is by approval, any stranger can have an account that waits.
  if (viewer?.admission !== "admitted") return { ...builtIn, ...BUILT_IN, fallback: "signed_out" };
  try {
    await limits.spend("languageModel", String(viewer.id));
    return {
      ...(await models.withLanguage((endpoint) => callModel(endpoint, settings, task))),
      source: "model",
      fallback: null,
    };
  } catch (error) {
    const fallback = reasonFor(error);
    // The message alone: the SDK's errors also hold the request, and so what the person wrote.
    if (fallback === "unavailable")
      log.warn({ reason: (error as Error).message }, "The language model failed");
    return { ...builtIn, ...BUILT_IN, fallback };
  }
}

/** For `versus doctor`. It asks a real question, because a server can be up and still lack the model. */
export async function describeModel(models: Models, settings: Settings): Promise<string> {
  if (!models.hasLanguage)
    return "none, so the assistant gives built-in suggestions; `versus models install` gets one";
  const task = {
    instructions: "Answer in JSON, with one word in `reply`.",
    prompt: "Hello",
    schema: z.object({ reply: z.string() }),
  };
  return models
    .withLanguage(async (endpoint) => {
      await callModel(endpoint, settings, task);
      return endpoint.isLocal
        ? "installed, and it answers"
        : `${endpoint.model}, at ${new URL(endpoint.baseUrl).host}`;
    })
    .catch((error: Error) => {
      const remedy = settings.AI_MODEL ? "check the AI_* settings" : "run `versus models install` again";
      throw new OperatorError(`the model can't be used (${error.message}): ${remedy}`);
    });
}
