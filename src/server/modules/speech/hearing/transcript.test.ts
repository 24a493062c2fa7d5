import { expect, test } from "vitest";
import { codeFor, codeNamed } from "./languages.ts";
import { keepSpeech, toCues } from "./transcript.ts";

const heard = (...lines) =>
  lines.map((line, at) => ({ start: at, end: at + 1, ...(line.text ? line : { text: line }) }));

test.each([
  ["a sentence", heard(" Vote for me!"), ["Vote for me!"]],
  ["Chinese", heard("请为我投票"), ["请为我投票"]],
  ["a count-in", heard("5, 6, 7, 8"), ["5, 6, 7, 8"]],
  ["a line that is said twice", heard("Let's go", "Let's go"), ["Let's go", "Let's go"]],
  ["descriptions of sounds", heard("[Music]", "(upbeat music)", "*beatboxing*", "[BLANK_AUDIO]", "..."), []],
  ["a song", heard("♪ La vida es así ♪"), []],
  ["speech beside a description", heard("[Applause] Thank you all"), ["Thank you all"]],
  ["a beat in syllables", heard("B-b-b-b-b-b", "Tsk pff tsk pff tsk pff", "buh".repeat(30)), []],
  ["a word before a beat", heard("Check this out", "bum-ka-bum-ka-bum-ka-bum", "ka-bum"), ["Check this out"]],
  ["a loop", heard("Hello there", "Thank you.", "Thank you.", "Thank you."), ["Hello there"]],
  ["a guess", heard({ text: "Thanks for watching", logProbability: -1.2 }), []],
  ["words over silence", heard({ text: "You", logProbability: -0.4, silenceChance: 0.9 }), []],
  [
    "a mumble among clear words",
    heard(
      { text: "This is my entry for the final", logProbability: -0.2 },
      { text: "sort of", logProbability: -1.3 },
    ),
    ["This is my entry for the final", "sort of"],
  ],
])("of %s, only speech is kept", (_what, segments, kept) => {
  expect(keepSpeech(segments).map(({ text }) => text)).toEqual(kept);
});

test("cues are plain text, and end with the clip", () => {
  const segments = [
    { start: 0, end: 30, text: "a <b> & --> c" },
    { start: 9, end: 30, text: "End" },
    { start: 10, end: 11, text: "Late" },
  ];
  expect(toCues(segments, 10)).toMatchObject([
    { end: 8, lines: ["a &lt;b&gt; &amp; --&gt; c"] },
    { start: 9, end: 10 },
  ]);
});

test("languages are known by their tags, their old codes and their English names", () => {
  expect(["pt-BR", "jv", "fil", "nb", "tlh"].map(codeFor)).toEqual(["pt", "jw", "tl", "no", undefined]);
  expect(["Portuguese", "es", "elvish"].map(codeNamed)).toEqual(["pt", "es", undefined]);
});
