import { expect, test } from "vitest";
import { costOf, costToPlay, excessOf, isAffordable, isLong, timeLimitSeconds } from "./cost.ts";
import { planRenditions } from "./plan.ts";

function video(width, height, frameRate, seconds, more = {}) {
  const picture = { width, height, frameRate, frames: frameRate * seconds, isFit: false, ...more };
  return { picture, seconds, lengthSeconds: seconds, soundIndex: 1, bytes: 1e6 };
}
const laneOf = (source) => excessOf(source)?.code ?? (isLong(source) ? "long" : "short");

test.each([
  ["a minute of 1080p at 60 frames", video(1920, 1080, 60, 60), "short"],
  ["half a minute of 4K", video(3840, 2160, 30, 30), "short"],
  ["15 minutes of 1080p that can be copied", video(1920, 1080, 30, 900, { isFit: true }), "short"],
  ["15 minutes of 4K at 60 frames", video(3840, 2160, 60, 900), "long"],
  ["one 8K picture over 15 minutes of sound", video(8192, 4320, 30, 900, { frames: 1 }), "long"],
  ["an hour of sound", { picture: null, seconds: 3600, lengthSeconds: 3600, soundIndex: 0 }, "long"],
  ["15 minutes of 8K", video(8192, 4320, 30, 900), "too_large"],
  ["a million 1080p frames in 10 seconds", video(1920, 1080, 60, 10, { frames: 1e6 }), "too_large"],
  ["5 seconds cut from 15 minutes of 8K", { ...video(8192, 4320, 30, 900), lengthSeconds: 5 }, "short"],
  ["16 minutes", video(64, 64, 30, 960), "too_long"],
])("%s has its lane, or is refused", (_what, source, lane) => {
  expect(laneOf(source)).toBe(lane);
});

test("a long still picture gets the renditions that are affordable, and no 4K", () => {
  const still = video(3840, 2160, 30, 900, { frames: 1 });
  const made = planRenditions(still.picture, false).filter((rung) => isAffordable(costOf(still, rung)));
  expect(made.map(({ height }) => height)).toEqual([360, 720, 1080]);
});

test("a short clip has minutes to convert, however long a longer one gets", () => {
  expect(timeLimitSeconds(costToPlay(video(1920, 1080, 30, 15)))).toBeLessThan(200);
  expect(timeLimitSeconds(costToPlay(video(3840, 2160, 30, 900)))).toBeGreaterThan(3600);
});
