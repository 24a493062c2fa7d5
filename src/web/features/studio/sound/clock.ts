// When a sound that is scheduled on an AudioContext reaches the ear.

type Clock = Pick<AudioContext, "currentTime" | "getOutputTimestamp"> & { outputLatency?: number };

/** No headset lags by more. */
const LONGEST_LATENCY = 1;

/** Added to a time on the context's clock, it gives the time on the page's at which that is heard. */
export function clockGap(context: Clock, now: number): number {
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
  // The stamp is zero until the first sound has left, and is stale just after a pause.
  const isCurrent =
    contextTime > 0 &&
    Math.abs(context.currentTime - contextTime) < LONGEST_LATENCY &&
    Math.abs(now - performanceTime / 1000) < LONGEST_LATENCY;
  return isCurrent
    ? performanceTime / 1000 - contextTime
    : now - context.currentTime + (context.outputLatency ?? 0);
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
