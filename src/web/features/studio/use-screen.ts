import { useEffect, useState } from "react";
import { useLocation } from "react-router";
import { createSavedStore } from "../../lib/store.ts";

type Screen = "camera" | "editor" | "field";

/** A reload runs no clean-up, so this holds only what was open at that moment. */
const shown = createSavedStore<Record<string, Screen | undefined>>("studio-screens", {}, "sessionStorage");

/** Which of a field's screens is open, across a reload. Undefined until one has been. */
export function useScreen(slotName: string) {
  const { pathname, search } = useLocation();
  const name = [slotName, pathname, search].join();
  const [screen, setScreen] = useState(() => shown.get()[name]);
  useEffect(() => {
    if (!screen) return;
    shown.set({ ...shown.get(), [name]: screen });
    return () => shown.set({ ...shown.get(), [name]: undefined });
  }, [name, screen]);
  return [screen, setScreen] as const;
}
