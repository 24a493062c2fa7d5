import { describe, expect, test } from "vitest";
import { withOptions } from "./beginning.ts";
import { cuesOf, withCues } from "./captions.ts";
import { editListOf, hasChanges, partAtFault } from "./edit-list.ts";
import { BLANK } from "./model.ts";
import { addText, changeText } from "./texts.ts";
import { clipOfTake, cutToFit, lengthOf, momentAt, moveClip, trimClip, withSound } from "./timeline.ts";

const SIZE = { width: 720, height: 1280 };
/** A take of 2 s that was made to a sound, then a whole gallery clip of 5 s. */
const draft = {
  ...withSound(BLANK, { trackId: 7 }),
  sources: [
    { id: "take", name: "Take 1", mediaId: 1 },
    { id: "file", name: "file.mp4", mediaId: 2 },
  ],
  clips: [
    { ...SIZE, id: "take", seconds: 2.5, lead: 0.25, start: 0.25, end: 2.25 },
    { ...SIZE, id: "file", seconds: 5, start: 0, end: 5 },
  ],
};

test.each([
  ["runs from the sound's start to Stop, in tenths", { lead: 0.2314, until: 2.3 }, 2.5, [0.231, 2.231]],
  ["stops short of the end of a file that was cut off", { lead: 0.2 }, 1.22, [0.2, 1.1]],
  ["is no longer than the room left", { lead: 0.2, until: 9, room: 3 }, 9.2, [0.2, 3.2]],
  ["is whole when nothing was playing", { until: 2 }, 2.04, [0, 2.04]],
  ["is dropped when it is a mere tap", { lead: 0.4, until: 0.7 }, 0.9, undefined],
])("a take %s", (_name, take, seconds, part) => {
  const clip = clipOfTake({ id: "a", room: 60, ...take }, { ...SIZE, seconds });
  expect(clip && [clip.start, clip.end]).toEqual(part);
});

describe("the timeline", () => {
  test.each([
    [0, 0, 0.25],
    [2, 1, 0],
    [99, 1, 5],
  ])("at %d s shows clip %d at %d s", (time, index, seconds) => {
    expect(momentAt(draft.clips, time)).toEqual({ index, seconds });
  });

  test("a trim stays out of the run-up, and leaves half a second", () => {
    expect(trimClip(draft, "take", 0, 0.1).clips[0]).toMatchObject({ start: 0.25, end: 0.75 });
  });

  test("the sound follows a cut of the first take's opening, and no other", () => {
    expect(trimClip(draft, "take", 1.25, 2.25).sound.start).toBe(1);
    expect(trimClip(moveClip(draft, "file", -1), "file", 1, 5).sound.start).toBe(0);
  });

  test("cutting to fit takes from the end, and drops no clip", () => {
    const { clips } = cutToFit(draft, 2);
    expect([lengthOf(clips), ...clips.map(({ end }) => end)]).toEqual([2, 1.75, 0.5]);
  });

  test("a change of sound keeps the balance, and having none restores the microphone", () => {
    expect(draft.clipVolume).toBe(0);
    expect(withSound({ ...draft, clipVolume: 0.4 }, { trackId: 8 }).clipVolume).toBe(0.4);
    expect(withSound(draft).clipVolume).toBe(1);
  });
});

describe("a draft's beginning", () => {
  test("a sound is offered once, and never replaces the one that takes were made to", () => {
    const begun = withOptions(BLANK, { sound: { trackId: 8 } });
    expect(begun.sound.trackId).toBe(8);
    expect(withOptions(withSound(begun), { sound: { trackId: 8 } }).sound).toBeUndefined();
    expect(withOptions(draft, { sound: { trackId: 8 } }).sound.trackId).toBe(7);
  });

  test("a host's beat overrides any, and is the only sound of an unedited take", () => {
    expect(withOptions(draft, { sound: { trackId: 8, isFixed: true } }).sound.trackId).toBe(8);
    expect(withOptions(BLANK, { sound: { trackId: 8 }, isOneTake: true }).sound).toBeUndefined();
  });
});

describe("the edit list", () => {
  const lettered = changeText(addText(addText(draft, "blank"), "vote"), "vote", { text: "Vote" });

  test("leaves a whole clip's end open, and leaves out blank texts and a cover that was cut", () => {
    const { clips, texts, coverSeconds } = editListOf({ ...lettered, coverSeconds: 8 });
    expect(clips).toEqual([
      { mediaId: 1, start: 0.25, end: 2.25 },
      { mediaId: 2, start: 0 },
    ]);
    expect([texts.length, coverSeconds]).toEqual([1, undefined]);
  });

  test("waits for every upload", () => {
    expect(editListOf({ ...draft, sources: [draft.sources[0], { id: "file", name: "" }] })).toBeNull();
  });

  test("a refusal leads to its part, counting as the list does", () => {
    expect(partAtFault(lettered, "texts.0.text")).toEqual({ tool: "text", id: "vote" });
    expect(partAtFault(lettered, "clips.1.end")).toEqual({ tool: "clips", id: "file" });
  });

  test("a render is behind once the list changes", () => {
    const made = { ...draft, heldId: 9, made: { mediaId: 9, list: JSON.stringify(editListOf(draft)) } };
    expect([made, moveClip(made, "take", 1)].map(hasChanges)).toEqual([false, true]);
  });
});

test("a caption moves with its clip, goes when that part is cut, and returns with it", () => {
  const captioned = withCues(draft, "en", [{ id: "a", start: 3, end: 4, text: "Hey" }]);
  expect(cuesOf(moveClip(captioned, "file", -1), "en")).toMatchObject([{ start: 1, end: 2 }]);
  const cut = withCues(trimClip(captioned, "file", 3, 5), "en", []);
  expect(cuesOf(cut, "en")).toEqual([]);
  expect(cuesOf(trimClip(cut, "file", 0, 5), "en")).toMatchObject([{ start: 3, end: 4, text: "Hey" }]);
});
