import { useEffect, useState } from "react";
import { servedFacts } from "./hydration.ts";

/** A smaller difference is the network's delay, and following it would make countdowns stutter. */
const TOLERANCE_MS = 750;

let offsetMs = 0;

export function setSiteTime(siteTime: number): void {
  const measured = siteTime - Date.now();
  if (Math.abs(measured - offsetMs) > TOLERANCE_MS) offsetMs = measured;
}

/** The time by the site's clock, whatever this device believes. */
export const siteNow = () => servedFacts()?.now ?? Date.now() + offsetMs;

/** The site's time, rendering again every `intervalMs`. */
export function useNow(intervalMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return siteNow();
}

export function useSecondsUntil(time: string | null): number {
  const now = useNow(1000);
  return time ? Math.max(0, Math.ceil((Date.parse(time) - now) / 1000)) : 0;
}
