import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";
import { expect, test } from "vitest";
import { translateMarkdown } from "../../src/contract/markdown-texts.ts";
import { guideFaultOf } from "./guide-texts.js";

const TEXT = "Run `versus recount`, as [Fairness](fairness.md#revisions) says.";

test.each([
  ["Rode `versus recount`, como diz [Justiça](fairness.md#revisions).", undefined],
  ["", "is missing"],
  ["Rode `versus recontar`, como diz [Justiça](fairness.md#revisions).", "lacks `versus recount`"],
  [
    "Rode `versus recount`, como diz [Justiça](fairness.md#revisoes).",
    "lacks the link to fairness.md#revisions",
  ],
  ["Rode `versus recount`\n# [Justiça](fairness.md#revisions).", "is more than one line"],
  [`${TEXT} [Mais](https://example.com)`, "has the link to https://example.com, which the English doesn't"],
])("%j", (translation, fault) => {
  expect(guideFaultOf(TEXT, translation)).toBe(fault);
});

test("a page of the guide loses nothing on its way through a language", () => {
  const html = (markdown) => marked.parse(markdown).replace(/\s+/g, " ");
  for (const file of readdirSync("docs/guide")) {
    const page = readFileSync(`docs/guide/${file}`, "utf8");
    expect(html(translateMarkdown(page, (text) => text)), file).toBe(html(page));
  }
});
