import { formatCountdown, formatDecimal } from "../../../lib/format.ts";

/** m:ss.t */
export function formatPosition(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${formatCountdown(Math.floor(tenths / 10))}${formatDecimal((tenths % 10) / 10, 1).slice(1)}`;
}
