// The guide is written once, in English Markdown. A language's file holds each of its paragraphs, as it holds any other text.
import { marked, type Token, type Tokens } from "marked";

type Translate = (text: string) => string;

// not-text: a key, whose page keeps a cell such as "Open" apart from the button of that name
export const guideKey = (slug: string, text: string) => `guide/${slug}: ${text}`;

/** So that wrapping a paragraph anew doesn't lose its translations. */
const oneLine = (text: string) => text.trim().replace(/\s*\n\s*/g, " ");

const hasWords = (text: string) => /\p{L}/u.test(text.replace(/`[^`]*`/g, ""));

function translateBlock(token: Token, translate: Translate): string {
  const inline = ({ text }: { text: string }) => (hasWords(text) ? translate(oneLine(text)) : text);
  const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  switch (token.type) {
    case "heading":
      return `${"#".repeat(token.depth)} ${inline(token as Tokens.Heading)}`;
    case "paragraph":
      return inline(token as Tokens.Paragraph);
    case "list": {
      const { items, ordered, start } = token as Tokens.List;
      return items
        .map((item, at) => `${ordered ? `${Number(start) + at}.` : "-"} ${inline(item)}`)
        .join("\n");
    }
    case "table": {
      const { header, rows } = token as Tokens.Table;
      return [header.map(inline), header.map(() => "-"), ...rows.map((cells) => cells.map(inline))]
        .map(row)
        .join("\n");
    }
    default:
      return token.raw.trim();
  }
}

/** Puts each heading, paragraph, list item and table cell through `translate`. Code stays as it is. */
export const translateMarkdown = (markdown: string, translate: Translate) =>
  marked
    .lexer(markdown)
    .flatMap((token) => translateBlock(token, translate) || [])
    .join("\n\n");
