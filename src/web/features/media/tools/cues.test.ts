import { expect, test } from "vitest";
import { readCues, withNewCue, writeCues } from "./cues.ts";

const TRACK =
  "WEBVTT\n\n00:00:01.000 --> 00:01:02.500 line:10%\n<i>Salt &amp; pepper</i>\nTwo\n\n01:00:00.000 --> 01:00:01.000\nEnd\n";

test("a track is shown as plain words, and keeps its italics and placement until retyped", () => {
  const cues = readCues(TRACK);
  expect(cues[0]).toMatchObject({ start: 1, end: 62.5, text: "Salt & pepper\nTwo" });
  expect(writeCues(cues)).toBe(TRACK);
});

test("typed words can't break out of their cue, and blank cues make no track", () => {
  const cue = { id: "a", start: 0, end: 1 };
  expect(writeCues([{ ...cue, text: "a\n\n--> <b>" }])).toMatch(/\na\n--&gt; &lt;b&gt;\n$/);
  expect(writeCues([{ ...cue, text: " " }])).toBe("");
});

test.each([
  [0, 0, 1],
  [1.5, 3, 5],
  [9, 9, 10],
  [10, 9.8, 10],
])("a cue added at %d s runs from %d to %d", (time, start, end) => {
  const cues = withNewCue([{ id: "a", start: 1, end: 3, text: "" }], "b", time, 10);
  expect(cues.find(({ id }) => id === "b")).toMatchObject({ start, end });
});
