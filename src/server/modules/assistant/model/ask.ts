import { z } from "zod";
import type { Origin } from "../../../../contract/api/assistant.ts";
import type { FallbackReason } from "../../../../contract/assistant.ts";
import { OperatorError, Refusal } from "../../../platform/errors.ts";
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
  { settings, limits, log }: Platform,
  viewer: Viewer | null,
  task: Task<Answer>,
  builtIn: Answer,
): Promise<Answer & Origin> {
  if (!settings.AI_MODEL) return { ...builtIn, ...BUILT_IN };
  // Where sign-up is by approval, any stranger can have an account that waits.
  if (viewer?.admission !== "admitted") return { ...builtIn, ...BUILT_IN, fallback: "signed_out" };
  try {
    await limits.spend("languageModel", String(viewer.id));
    return { ...(await callModel(settings, task)), source: "model", fallback: null };
  } catch (error) {
    const fallback = reasonFor(error);
    // The message alone: the SDK's errors also hold the request, and so what the person wrote.
    if (fallback === "unavailable")
      log.warn({ reason: (error as Error).message }, "The language model failed");
    return { ...builtIn, ...BUILT_IN, fallback };
  }
}

/** For `versus doctor`. It asks a real question, because a server can be up and still lack the model. */
export async function describeModel(settings: Settings): Promise<string> {
  const { AI_BASE_URL, AI_MODEL } = settings;
  if (!AI_BASE_URL) return "none, so the assistant gives built-in suggestions (AI_BASE_URL is not set)";
  await callModel(settings, {
    instructions: "Answer in JSON, with one word in `reply`.",
    prompt: "Hello",
    schema: z.object({ reply: z.string() }),
  }).catch((error: Error) => {
    throw new OperatorError(`the model can't be used (${error.message}): check the AI_* settings`);
  });
  return `${AI_MODEL}, at ${new URL(AI_BASE_URL).host}`;
}
