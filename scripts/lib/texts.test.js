import { expect, test } from "vitest";
import { findBareTexts, findMessages } from "./texts.js";

test.each([
  "<p>Vote now</p>",
  '<input placeholder="name" />',
  '<p>{isMine ? "yours" : null}</p>',
  'toast({ title: "Saved" })',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
  "say(`${name} is in`)",
])("%s has a bare text", (source) => expect(findBareTexts("a.tsx", source)).toHaveLength(1));

test.each([
  '<p className="flex items-center gap-2">{t("Vote now")}</p>',
  'api("POST /api/battles")',
  'key === "Escape"',
  'const ROW = "pt-5 empty:hidden lg:pt-7"',
  '// not-text: a brand\nconst maker = "Sony"',
])("%s has none", (source) => expect(findBareTexts("a.tsx", source)).toEqual([]));

test("a message that isn't one plain string has no value", () => {
  const found = findMessages("a.tsx", 't("One"); rich("<b>Two</b>", { b }); t(name)');
  expect(found.map(({ value }) => value)).toEqual(["One", "<b>Two</b>", undefined]);
});
