import { type Logger, pino } from "pino";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** One JSON object per line, on standard error, so that standard output stays for people. */
export function createLog(level: Settings["LOG_LEVEL"]): Log {
  return pino(
    { level, base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime },
    process.stderr,
  );
}
