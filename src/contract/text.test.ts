import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  charactersOf,
  cleanLine,
  cleanText,
  countCharacters,
  excerpt,
  fitsLength,
  splitList,
  withoutAccents,
} from "./text.ts";

const FAMILY = "👨‍👩‍👧‍👦";

test("length counts characters as people see them, with a byte cap behind it", () => {
  expect(fitsLength(FAMILY.repeat(280), 280)).toBe(true);
  expect(fitsLength(FAMILY.repeat(281), 280)).toBe(false);
  expect(fitsLength(`e${"\u0301".repeat(50_000)}`, 280)).toBe(false);
});

test.each([
  ["a\u0000b\u0010", "ab"],
  ["one\r\ntwo\rthree", "one\ntwo\nthree"],
  ["\ud800", "\ufffd"],
  ["ana\u202egnp.exe", "anagnp.exe"],
  [" \u200b\u3164\n", ""],
  ["می\u200cخواهم", "می\u200cخواهم"],
])("cleans %j", (text, cleaned) => {
  expect(cleanText(text)).toBe(cleaned);
});

test("cleaning twice changes nothing more", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(cleanLine(cleanLine(text))).toBe(cleanLine(text));
  });
  fc.assert(property, { seed: 1 });
});

test("a long text goes to the segmenter in short stretches, since its cost grows with the square", () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
  onTestFinished(() => segment.mockRestore());
  expect(countCharacters("a".repeat(30_000))).toBe(30_000);
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBe(256);
});

test("a text is cut into the same characters as if it were read whole", () => {
  const segmenter = new Intl.Segmenter("en", { granularity: "grapheme" });
  const piece = fc.constantFrom(
    "a",
    FAMILY,
    "🇪🇸",
    "🇪",
    "👍🏽",
    "\u200d",
    "\r\n",
    "क्षि",
    "\u0301".repeat(300),
  );
  const property = fc.property(fc.array(piece, { maxLength: 200, size: "max" }), (pieces) => {
    const text = pieces.join("");
    expect(charactersOf(text)).toEqual(Array.from(segmenter.segment(text), ({ segment }) => segment));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("an excerpt never cuts inside a character", () => {
  expect(excerpt(FAMILY.repeat(5), 3)).toBe(`${FAMILY}${FAMILY}…`);
  expect(excerpt("short", 5)).toBe("short");
});

test("accents go, but not the marks that make a different word", () => {
  expect(["Usuário", "Ёлка", "नाम"].map(withoutAccents)).toEqual(["Usuario", "Елка", "नाम"]);
});

test("a list is split at the commas of any script", () => {
  expect(splitList("go home, اسم، لقب，名字、姓名, ")).toEqual(["go home", "اسم", "لقب", "名字", "姓名"]);
});
