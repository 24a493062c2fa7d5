// A comment outlives its box, which closes when its writer opens the clip full screen or looks elsewhere.
import { createStore } from "../../lib/store.ts";
import { useMe } from "../accounts/index.ts";

const unsent = createStore<Record<string, { text: string; writerId?: number }>>({});

/** The text being written for one list of comments. A guest's passes to the account that they sign in to. */
export function useUnsentComment(listPath: string) {
  const writerId = useMe()?.id;
  const kept = unsent.use()[listPath];
  const isMine = kept && (kept.writerId === undefined || kept.writerId === writerId);
  const setText = (text: string) => unsent.set({ ...unsent.get(), [listPath]: { text, writerId } });

  /** Whatever was typed while the comment was on its way stays. */
  function forget(sent: string) {
    const text = unsent.get()[listPath]?.text;
    if (text?.startsWith(sent)) setText(text.slice(sent.length));
  }

  return { text: isMine ? kept.text : "", setText, forget };
}
