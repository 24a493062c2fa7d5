import { expect, test } from "vitest";
import { clockGap } from "./clock.ts";

test.each([
  ["the output's own stamp", { contextTime: 4.7, performanceTime: 99_990 }, 95.29],
  ["the stated latency, before any sound has left", { contextTime: 0, performanceTime: 0 }, 95.1],
  [
    "the stated latency, when the stamp is from before a pause",
    { contextTime: 4.9, performanceTime: 60_000 },
    95.1,
  ],
])("a sound's time is told by %s", (_name, stamp, gap) => {
  expect(clockGap({ currentTime: 5, outputLatency: 0.1, getOutputTimestamp: () => stamp }, 100)).toBeCloseTo(
    gap,
  );
});
