import type { Log } from "./log.ts";

/**
 * Runs `work` again and again, `intervalMs` after the last run ended, so that runs never pile up.
 * Returns the way to stop, which waits for a run under way.
 */
export function repeat(log: Log, intervalMs: number, work: () => Promise<unknown>): () => Promise<void> {
  let stopped = false;
  let running: Promise<unknown> | undefined;

  const timer = setTimeout(async () => {
    running = work().catch((err) => log.warn({ err }, "a repeated task failed"));
    await running;
    if (!stopped) timer.refresh();
  }, intervalMs);

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
