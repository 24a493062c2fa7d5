import { createSavedStore } from "../../lib/store.ts";

const saved = createSavedStore<string | null>("voter-key", null);

/** Sent with a guest's vote, so that a second try is the same guest's though the first reply, with its cookie, was lost. */
export function voterKey(): string {
  const key =
    saved.get() ?? window.earlyInput?.voterKey ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  saved.set(key);
  return key;
}

/** Once the browser has its cookie, nothing else should lead back to it. */
export const forgetVoterKey = () => saved.set(null);
