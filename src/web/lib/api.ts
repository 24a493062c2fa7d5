import effects from "virtual:call-effects";
import type { CallName } from "../../contract/api/index.ts";
import { attempt } from "./attempts.ts";
import { ApiError, type Input, type Reply, request, urlOf } from "./http.ts";
import { invalidate } from "./queries.ts";

export {
  ApiError,
  hasCode,
  type Input,
  isNotFound,
  type Reply,
  reasonOf,
  request,
  succeeded,
  urlOf,
} from "./http.ts";

/** The write was refused for what it asked, so the screen was right and nothing has changed. */
const changedNothing = (error: unknown) =>
  error instanceof ApiError && [400, 401, 413, 415, 429].includes(error.status);

/**
 * Makes a call from the contract, such as `api("POST /api/battles", { body })`. A call that creates something is
 * safe to repeat. A write resolves once what it invalidates is fresh on screen.
 */
export async function api<Name extends CallName>(name: Name, input: Input<Name> = {}): Promise<Reply<Name>> {
  const method = name.slice(0, name.indexOf(" "));
  const url = urlOf(name, input);
  const send = (key?: string) => request(method, url, input.body, key) as Promise<Reply<Name>>;
  if (method === "GET") return send();

  const { tags = [], creates } = effects[name] ?? {};
  const refresh = () => invalidate(tags, (input.params as { id?: number } | undefined)?.id);
  try {
    const reply = await (creates ? attempt(url, input.body, send) : send());
    await refresh();
    return reply;
  } catch (error) {
    // Either the screen was out of date, or the write arrived and its reply was lost.
    if (!changedNothing(error)) void refresh();
    throw error;
  }
}
