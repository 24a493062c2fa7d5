// The guide's paragraphs as texts to translate, and what makes a translation of one sound.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { marked } from "marked";
import { guideKey, translateMarkdown } from "../../src/contract/markdown-texts.ts";
import { faultOf } from "./catalogues.js";
import { root } from "./run.js";

const FOLDER = join(root, "docs", "guide");

/** Each text's English, by its key. */
export function readGuideTexts() {
  const texts = new Map();
  for (const file of readdirSync(FOLDER))
    translateMarkdown(readFileSync(join(FOLDER, file), "utf8"), (text) => {
      texts.set(guideKey(basename(file, ".md"), text), text);
      return text;
    });
  return texts;
}

/** What a reader follows or types, and so must be the same in every language. */
function fixedPartsOf(markdown) {
  const parts = [];
  marked.walkTokens(marked.Lexer.lexInline(markdown), (token) => {
    if (token.type === "link") parts.push(`the link to ${token.href}`);
    if (token.type === "codespan") parts.push(token.raw);
  });
  return parts;
}

export function guideFaultOf(english, translation) {
  const fault = faultOf(english, translation, fixedPartsOf);
  return fault !== "is missing" && translation.includes("\n") ? "is more than one line" : fault;
}
