import { expect, test } from "vitest";
import { findBareTexts, findEarlyWording, findMessages } from "./texts.js";

test.each([
  "<p>Vote now</p>",
  '<input placeholder="name" />',
  '<p>{isMine ? "yours" : null}</p>',
  'z.string().min(1, "Give a title.")',
  'toast({ title: "Saved" })',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  "say(`${name} is in`)",
])("%s has a bare text", (source) => expect(findBareTexts("a.tsx", source)).toHaveLength(1));

test.each([
  '<p className="flex items-center gap-2">{t("Vote now")}</p>',
  'api("POST /api/battles")',
  'z.string().meta({ id: "Battle", description: "As a guest sees it." })',
  'const call = { ...userAction("Lift a block"), summary: "Lift a block" }',
  'key === "Escape"',
  'const ROW = "pt-5 empty:hidden lg:pt-7"',
  '// not-text: a brand\nconst maker = "Sony"',
])("%s has none", (source) => expect(findBareTexts("a.tsx", source)).toEqual([]));

test.each([
  ['const RULE = t("Give a title.")', 1],
  ["const LABELS = { win: word(WON) }", 1],
  ['z.string().min(1, t("Give a title."))', 1],
  ['const RULE = msg("Give a title.")', 0],
  ['z.string().min(1, { error: () => t("Give a title.") })', 0],
  ["function label() { return word(WON); }", 0],
])("%s makes %i texts before there is a reader", (source, count) =>
  expect(findEarlyWording("a.ts", source)).toHaveLength(count),
);

test("a message that isn't one plain string has no value", () => {
  const found = findMessages("a.tsx", 't("One"); rich("<b>Two</b>", { b }); t(name)');
  expect(found.map(({ value }) => value)).toEqual(["One", "<b>Two</b>", undefined]);
});
