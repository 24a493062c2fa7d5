import { useSyncExternalStore } from "react";

/** A value of one browser tab, which components can watch with `use`. On the server it is a constant. */
export function createStore<Value>(initial: Value) {
  let value = initial;
  const listeners = new Set<() => void>();

  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    get: () => value,
    subscribe,
    set(next: Value) {
      if (import.meta.env.SSR) throw new Error("A store set on the server would be shared between visitors.");
      value = next;
      for (const listener of listeners) listener();
    },
    use: () =>
      useSyncExternalStore(
        subscribe,
        () => value,
        () => initial,
      ),
  };
}

export const PREFIX = "versus:";

/** A store that this browser, or only this tab, remembers. Where storage is blocked, it lasts until the page closes. */
export function createSavedStore<Value>(
  name: string,
  initial: Value,
  area: "localStorage" | "sessionStorage" = "localStorage",
) {
  const key = PREFIX + name;
  const store = createStore(initial);
  try {
    const saved = import.meta.env.SSR ? null : window[area].getItem(key);
    if (saved) store.set(JSON.parse(saved));
  } catch {}

  return {
    ...store,
    key,
    set(next: Value) {
      store.set(next);
      try {
        if (next === null && initial === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(next));
      } catch {}
    },
  };
}
