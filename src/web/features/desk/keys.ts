import { useEffect, useEffectEvent } from "react";

const TAKES_EVERY_KEY =
  "textarea, select, input:not([type=radio], [type=checkbox]), [role=dialog], [role=menu]";
// not-text: a selector
const TAKES_ENTER_AND_SPACE = "button, a, summary, video, [type=checkbox]";

/** Acts on keys, by their `key` in lower case, unless they are meant for whatever has the focus. */
export function useDeskKeys(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
    const act = actions[key.toLowerCase()];
    const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
    if (!act || ctrlKey || metaKey || altKey || repeat || isIn(TAKES_EVERY_KEY)) return;
    if ((key === "Enter" || key === " ") && isIn(TAKES_ENTER_AND_SPACE)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
}
