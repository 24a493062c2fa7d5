// Chooses the Idempotency-Key for each call that creates something, so that no form has to.
import { hasCode } from "./http.ts";
import { createSavedStore } from "./store.ts";

/** A second tap can land just after the first one's reply. */
const DOUBLE_TAP_MS = 700;

/** By address, the key of a try that is not known to have arrived. Saved, so that a reload doesn't lose it. */
const unsettled = createSavedStore<Record<string, string>>("unsettled-keys", {});
const keysUnderWay = new Set<string>();
const repliesUnderWay = new Map<string, Promise<unknown>>();

/** `randomUUID` is missing on plain HTTP. */
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function settle(url: string, key: string): void {
  const { [url]: saved, ...others } = unsettled.get();
  if (saved === key) unsettled.set(others);
}

async function sendWithKey<Reply>(url: string, send: (key: string) => Promise<Reply>): Promise<Reply> {
  const earlier = unsettled.get()[url];
  // Something else that is on its way to the same address, such as the last chat message, keeps its own key.
  const key = earlier && !keysUnderWay.has(earlier) ? earlier : randomKey();
  const remember = () => unsettled.set({ ...unsettled.get(), [url]: key });
  remember();
  keysUnderWay.add(key);
  try {
    const reply = await send(key);
    settle(url, key);
    return reply;
  } catch (error) {
    if (hasCode(error, "key_reused")) settle(url, key);
    else remember();
    throw error;
  } finally {
    keysUnderWay.delete(key);
  }
}

/** A double tap shares one request. After a lost reply the next try has the same key, whatever was edited. */
export function attempt<Reply>(
  url: string,
  body: unknown,
  send: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const request = `${url} ${JSON.stringify(body)}`;
  const twin = repliesUnderWay.get(request);
  if (twin) return twin as Promise<Reply>;
  const reply = sendWithKey(url, send);
  repliesUnderWay.set(request, reply);
  const forget = () => repliesUnderWay.delete(request);
  reply.then(() => setTimeout(forget, DOUBLE_TAP_MS), forget);
  return reply;
}
