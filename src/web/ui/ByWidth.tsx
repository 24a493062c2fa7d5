// The server can't know a screen's width, so it sends both layouts and the styles show one.
import type { ReactNode } from "react";
import { useIsHydrated } from "../lib/hydration.ts";
import { useIsDesktop } from "../lib/media-query.ts";

export function OnDesktop({ children }: { children: ReactNode }) {
  const [isKnown, isDesktop] = [useIsHydrated(), useIsDesktop()];
  return (isDesktop || !isKnown) && <div className="contents max-lg:hidden">{children}</div>;
}

export function OnPhone({ children }: { children: ReactNode }) {
  return !useIsDesktop() && <div className="contents lg:hidden">{children}</div>;
}
