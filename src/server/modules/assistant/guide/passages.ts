// Cuts a page of the guide into passages that can each be read out alone.
import { marked, type Token, type Tokens } from "marked";
import { cleanLine } from "../../../../contract/text.ts";
import type { GuidePage } from "./pages.ts";

export interface Passage {
  /** The page's title. */
  page: string;
  /** The nearest heading, or the page's title. */
  heading: string;
  path: string;
  text: string;
  /** It opens its section, which is where the guide says what a thing is. */
  isFirst: boolean;
}

/** About 25 seconds of speech. */
const LONGEST = 400;
export const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

function plainOf(token: Token): string {
  if ("tokens" in token && token.tokens) return plain(token.tokens);
  return "text" in token ? token.text : " ";
}

const plain = (tokens: Token[]) => tokens.map(plainOf).join("");

const asSentence = (text: string) => (/[.!?]$/.test(text) ? text : `${text}.`);

/** "Mode: Timed. Windows: One." A table of two columns reads well enough without its header. */
function rowsOf({ header, rows }: Tokens.Table): string[] {
  const names = header.map(({ tokens }) => plain(tokens));
  return rows.map((row) => {
    const cells = row.map(({ tokens }) => plain(tokens));
    if (cells.length === 2) return asSentence(cells.join(": "));
    return cells
      .flatMap((cell, at) => (cell ? asSentence(names[at] ? `${names[at]}: ${cell}` : cell) : []))
      .join(" ");
  });
}

function textsOf(token: Token): string[] {
  if (token.type === "table") return rowsOf(token as Tokens.Table);
  if (token.type === "list")
    return (token as Tokens.List).items.map(({ tokens }) => asSentence(plain(tokens)));
  return token.type === "paragraph" ? [plain([token])] : [];
}

function shortened(text: string): string[] {
  const parts: string[] = [];
  for (const { segment } of sentences.segment(cleanLine(text))) {
    const last = parts.at(-1);
    if (last && last.length + segment.length <= LONGEST) parts[parts.length - 1] += segment;
    else parts.push(segment);
  }
  return parts.map((part) => part.trim());
}

export function passagesOf({ slug, title, text, anchors }: GuidePage): Passage[] {
  const unused = [...anchors];
  const passages: Passage[] = [];
  let section = { heading: title, path: `/guide/${slug}` };
  for (const token of marked.lexer(text)) {
    if (token.type === "heading")
      section = { heading: plain([token]), path: `/guide/${slug}#${unused.shift()}` };
    for (const part of textsOf(token).flatMap(shortened))
      passages.push({ ...section, page: title, text: part, isFirst: passages.at(-1)?.path !== section.path });
  }
  return passages;
}
