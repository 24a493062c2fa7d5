import { expect, onTestFinished, test } from "vitest";
import { MEDIA_LIMITS } from "../../../contract/media.ts";

test("an upload that nobody came back to leaves no name on the device", async () => {
  localStorage.clear();
  onTestFinished(() => localStorage.clear());
  const keep = (key, hoursAgo) => {
    const held = { mediaId: 1, name: "rehearsal.mp4", savedAt: Date.now() - hoursAgo * 3_600_000 };
    localStorage.setItem(`versus:${key}`, JSON.stringify(held));
  };
  keep("upload:1:entry:1", MEDIA_LIMITS.keptHours + 1);
  keep("upload:1:entry:2", MEDIA_LIMITS.keptHours - 1);
  keep("clip-draft:1:entry:1", MEDIA_LIMITS.keptHours + 1);

  // A copy of its own, as a page that has just opened has.
  await import("./slots.ts?opened");
  expect(Object.keys(localStorage)).toEqual(["versus:upload:1:entry:2", "versus:clip-draft:1:entry:1"]);
});
