import { formatCountdown } from "../../../lib/format.ts";

export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));

/** m:ss.t */
export function formatPosition(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${formatCountdown(Math.floor(tenths / 10))}.${tenths % 10}`;
}
