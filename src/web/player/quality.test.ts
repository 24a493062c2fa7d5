import { expect, test } from "vitest";
import { chooseRendition } from "./quality.ts";

const LADDER = [
  { label: "360p", width: 360, height: 640, bitrate: 600_000 },
  { label: "720p", width: 720, height: 1280, bitrate: 2_500_000 },
  { label: "1080p", width: 1080, height: 1920, bitrate: 5_000_000 },
];

test.each([
  ["a large picture on a link of unknown speed", {}, "1080p"],
  ["a small picture", { shownPixels: 500 }, "720p"],
  ["a middling link", { bitsPerSecond: 7e6 }, "720p"],
  ["a link too slow for any", { bitsPerSecond: 1e5 }, "360p"],
  ["saving data", { savesData: true }, "360p"],
  ["after a stall", { stalls: 1 }, "720p"],
  ["after many stalls", { stalls: 9 }, "360p"],
  ["the reader's own choice", { wanted: "1080p", bitsPerSecond: 1e5, stalls: 3 }, "1080p"],
  ["a choice that this clip lacks", { wanted: "4K", shownPixels: 500 }, "720p"],
])("%s", (_case, conditions, label) => {
  const usual = { wanted: "auto", shownPixels: 2000, savesData: false, stalls: 0 };
  expect(chooseRendition(LADDER, { ...usual, ...conditions }).label).toBe(label);
});
