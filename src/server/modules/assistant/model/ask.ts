import { z } from "zod";
import type { Origin } from "../../../../contract/api/assistant.ts";
import type { FallbackReason } from "../../../../contract/assistant.ts";
import { OperatorError, Refusal } from "../../../platform/errors.ts";
import { type Endpoint, ModelBusy, type Models } from "../../../platform/models/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Settings } from "../../../platform/settings.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { text } from "./fields.ts";
import { callModel, Declined, type Listening, type Task } from "./provider.ts";

/** One request for an answer. Its signal aborts when the person has gone. */
export interface Asking extends Listening {
  platform: Platform;
  viewer: Viewer | null;
}

export const BUILT_IN: Origin = { source: "built_in", fallback: null };

/** A small processor writes a few words a second. */
const LOCAL_TIMEOUT_SECONDS = 150;

class Unfounded extends Error {}

function reasonFor(error: unknown): FallbackReason {
  if (error instanceof Refusal) return "daily_limit";
  if (error instanceof ModelBusy) return "busy";
  if (error instanceof Unfounded) return "unfounded";
  return error instanceof Declined ? "declined" : "unavailable";
}

const deadlineFor = ({ isLocal }: Endpoint, { AI_TIMEOUT_SECONDS }: Settings) =>
  AbortSignal.timeout((isLocal ? LOCAL_TIMEOUT_SECONDS : AI_TIMEOUT_SECONDS) * 1_000);

/** Accounts that have the installed model or wait for it. It has few places, so nobody gets two. */
const underWay = new WeakMap<Models, Map<number, AbortSignal>>();

async function inTurn<T>(
  models: Models,
  userId: number,
  gone: AbortSignal,
  work: (endpoint: Endpoint) => Promise<T>,
): Promise<T> {
  const askers = underWay.get(models) ?? new Map<number, AbortSignal>();
  if (askers.get(userId)?.aborted === false) throw new ModelBusy();
  underWay.set(models, askers.set(userId, gone));
  return models.withLanguage(work, gone).finally(() => askers.get(userId) === gone && askers.delete(userId));
}

/** The model's answer if it gives a usable one, and otherwise the built-in answer with the reason. */
export async function askModel<Answer extends object>(
  { platform, viewer, signal, onPartial }: Asking,
  task: Task<Answer>,
  builtIn: Answer,
): Promise<Answer & Origin> {
  const { settings, limits, models, log } = platform;
  if (!models.hasLanguage) return { ...builtIn, ...BUILT_IN };
  // Where sign-up is by approval, any stranger can have an account that waits.
  if (viewer?.admission !== "admitted") return { ...builtIn, ...BUILT_IN, fallback: "signed_out" };

  async function ask(endpoint: Endpoint): Promise<Answer> {
    signal.throwIfAborted();
    await limits.spend("languageModel", String(viewer?.id));
    const deadline = deadlineFor(endpoint, settings);
    // Held here, since `any` alone doesn't keep a timeout from being collected.
    const answer = await callModel(endpoint, task, {
      signal: AbortSignal.any([signal, deadline]),
      onPartial,
    });
    deadline.throwIfAborted();
    return answer;
  }

  try {
    const answer = await (settings.AI_MODEL
      ? models.withLanguage(ask)
      : inTurn(models, viewer.id, signal, ask));
    if (task.isFounded?.(answer) === false) throw new Unfounded();
    return { ...answer, source: "model", fallback: null };
  } catch (error) {
    const fallback = reasonFor(error);
    // The message alone: the SDK's errors also hold the request, and so what the person wrote.
    if (fallback === "unavailable" && !signal.aborted)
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
    schema: z.object({ reply: text(40) }),
    temperature: 0,
  };
  return models
    .withLanguage(async (endpoint) => {
      await callModel(endpoint, task, { signal: deadlineFor(endpoint, settings) });
      return endpoint.isLocal
        ? "installed, and it answers"
        : `${endpoint.model}, at ${new URL(endpoint.baseUrl).host}`;
    })
    .catch((error: Error) => {
      const remedy = settings.AI_MODEL ? "check the AI_* settings" : "run `versus models install` again";
      throw new OperatorError(`the model can't be used (${error.message}): ${remedy}`);
    });
}
