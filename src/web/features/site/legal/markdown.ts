// The little Markdown that a legal page needs. Anything else, HTML included, stays text.

export interface Block {
  kind: "heading" | "subheading" | "bullets" | "numbers" | "paragraph";
  /** A list's items, or a paragraph's lines. */
  lines: string[];
  /** The number that a numbered list starts at. */
  start?: number;
}

export interface Span {
  text: string;
  isBold?: true;
  href?: string;
}

const MARKERS: [Block["kind"], RegExp][] = [
  ["heading", /^#{1,2} +/],
  ["subheading", /^#{3,6} +/],
  ["bullets", /^[-*] +/],
  ["numbers", /^\d{1,4}\. +/],
];

export function toBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of text.split("\n").map((typed) => typed.trim())) {
    if (!line) {
      open = undefined;
      continue;
    }
    const [kind, marker] = MARKERS.find(([, pattern]) => pattern.test(line)) ?? ["paragraph", ""];
    if (open?.kind !== kind || kind.endsWith("heading")) {
      open = { kind, lines: [], ...(kind === "numbers" && { start: Number.parseInt(line, 10) }) };
      blocks.push(open);
    }
    open.lines.push(line.replace(marker, ""));
  }
  return blocks;
}

const BOLD = /\*\*(?<bold>[^*]+)\*\*/;
/** Only to the web, to an email address, or to a path on this site. */
const LINK = /\[(?<label>[^[\]]+)\]\((?<href>(?:https?:\/\/|mailto:|\/(?![/\\]))[^\s()]*)\)/;
const INLINE = new RegExp(`${BOLD.source}|${LINK.source}`, "g");

export function toSpans(line: string): Span[] {
  const spans: Span[] = [];
  let position = 0;
  for (const match of line.matchAll(INLINE)) {
    const { bold, label = "", href } = match.groups ?? {};
    spans.push({ text: line.slice(position, match.index) });
    spans.push(bold ? { text: bold, isBold: true } : { text: label, href });
    position = match.index + match[0].length;
  }
  return [...spans, { text: line.slice(position) }].filter(({ text }) => text);
}
