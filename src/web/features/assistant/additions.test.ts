import { expect, test } from "vitest";
import { withAddition } from "./additions.ts";

const draft = { content: "Mine #jazz", hashtags: ["live"], isAiGenerated: false };

test("a suggestion keeps the author's words, and repeats no hashtag", () => {
  const added = withAddition(draft, { source: "built_in", text: "More.", hashtags: ["Jazz", "LIVE", "sax"] });
  expect(added).toEqual({ content: "Mine #jazz\nMore.", hashtags: ["live", "sax"], isAiGenerated: false });
});

test("only a model's text sets the AI mark, and later suggestions leave it on", () => {
  expect(withAddition(draft, { source: "model", hashtags: ["sax"] }).isAiGenerated).toBe(false);
  const marked = withAddition(draft, { source: "model", text: "More." });
  expect(withAddition(marked, { source: "built_in", text: "Again." }).isAiGenerated).toBe(true);
});
