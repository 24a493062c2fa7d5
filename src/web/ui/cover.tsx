// What lies under a viewer, or a dialog with clips of its own, is still "in view" to the browser, and would go on playing unseen.
import { createContext, type ReactNode, use, useEffect } from "react";
import { createStore } from "../lib/store.ts";

const covers = createStore(0);
const IsOnTop = createContext(false);

/** While it is mounted, everything but its children counts as covered. */
export function Cover({ children }: { children: ReactNode }) {
  useEffect(() => {
    covers.set(covers.get() + 1);
    return () => covers.set(covers.get() - 1);
  }, []);
  return <IsOnTop value>{children}</IsOnTop>;
}

export function useIsUnderCover(): boolean {
  const isOnTop = use(IsOnTop);
  return covers.use() > 0 && !isOnTop;
}
