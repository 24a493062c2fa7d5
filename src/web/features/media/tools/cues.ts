import { clamp } from "../../../lib/clamp.ts";
// Captions as they are edited. The site writes every track as clean WebVTT, so only that is read here.

export interface Cue {
  id: string;
  start: number;
  end: number;
  text: string;
  /** Its placement, such as `line:10%`. */
  settings?: string;
  /** Its text with italics and the like, kept until that is retyped. */
  markup?: string;
}

const TIMING = /^([\d:.]+) --> ([\d:.]+) ?(.*)$/;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&nbsp;": "\u00a0", "&amp;": "&" };

const readTime = (time: string) => time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
const writeTime = (seconds: number) => new Date(Math.round(seconds * 1000)).toISOString().slice(11, 23);

export function readCues(webVtt: string): Cue[] {
  return webVtt.split("\n\n").flatMap((block, index) => {
    const [timing = "", ...lines] = block.trim().split("\n");
    const [, start, end, settings] = timing.match(TIMING) ?? [];
    if (!start || !end) return [];
    const markup = lines.join("\n");
    const text = markup.replace(/<[^>]*>/g, "").replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity);
    return { id: String(index), start: readTime(start), end: readTime(end), text, settings, markup };
  });
}

/** A blank line would end the cue, and `-->` would start another. */
const escaped = (text: string) =>
  text
    .trim()
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/\s*\n\s*/g, "\n");

/** Empty if no cue has any words. */
export function writeCues(cues: Cue[]): string {
  const blocks = cues
    .filter(({ text }) => text.trim())
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, text, settings = "", markup = escaped(text) }) => {
      const timing = `${writeTime(start)} --> ${writeTime(end)} ${settings}`;
      return `${timing.trim()}\n${markup}\n`;
    });
  return blocks.length > 0 ? ["WEBVTT\n", ...blocks].join("\n") : "";
}

export const SHORTEST_CUE = 0.2;
const USUAL_CUE = 2;

/** A blank cue at this time, or after whichever is showing then. It ends before the next. */
export function withNewCue(cues: Cue[], id: string, time: number, seconds: number): Cue[] {
  const sorted = cues.toSorted((a, b) => a.start - b.start);
  const free = sorted.reduce(
    (from, { start, end }) => (start < from + SHORTEST_CUE ? Math.max(from, end) : from),
    time,
  );
  const start = clamp(free, 0, seconds - SHORTEST_CUE);
  const next = sorted.find((cue) => cue.start >= start + SHORTEST_CUE)?.start ?? seconds;
  const cue = { id, start, end: Math.min(start + USUAL_CUE, next), text: "" };
  return [...sorted, cue].sort((a, b) => a.start - b.start);
}
