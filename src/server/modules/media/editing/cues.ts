// Reads WebVTT and SRT as people save them, and writes clean WebVTT.
import { cleanLine } from "../../../../contract/text.ts";
import { badInput } from "../../../platform/errors.ts";

export interface Cue {
  start: number;
  end: number;
  /** WebVTT's placement, such as `line:10%`. */
  settings: string[];
  lines: string[];
}

const TIME = String.raw`(?:\d{1,3}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,6})?`;
/** Word processors turn the arrow's hyphens into a dash, or the whole into an arrow. */
const ARROW = "(?:[-–—]{1,3} ?>|→)";
const TIMING = new RegExp(`^(${TIME}) ?${ARROW} ?(${TIME})(?: (.*))?$`);
const MEANT_AS_TIMING = new RegExp(String.raw`^\S*\d:\S+ ?${ARROW}|-->\s?\d+:|^\d+:\d\d:\d\d[.,]\d`);
const SETTING = /^(line|position|size|align|vertical):[\w.%,-]+$/;
const ASIDE = /^(NOTE\b|STYLE$|REGION$)/;
const MARKUP = /(<\/?[a-z][^<>]{0,200}>|<[\d:.]+>|\{\\[^{}]{0,200}\})/i;
const KNOWN_TAG = /^(<\/?(font|span|c|v|lang|ruby|rt|[biu])[ .>]|<\d|\{)/i;
const LONGEST_LINE = 2_000;
/** Hours of speech. No other request is served while they are read. */
const MAX_LINES = 30_000;

const refuse = (message: string) => badInput(message, "bad_captions").about("file");

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 still shows in the zero half of its first letters.
  if (bytes[1] === 0 && bytes[3] === 0) return "utf-16le";
  return bytes[0] === 0 && bytes[2] === 0 ? "utf-16be" : "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this as Latin-1 and loses the curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

function toSeconds(time: string, lineNumber: number): number {
  const [seconds = 0, minutes = 0, hours = 0] = time.replace(",", ".").split(":").map(Number).reverse();
  if (seconds >= 60 || minutes >= 60) throw refuse(`Line ${lineNumber}: ${time} is not a time.`);
  return hours * 3600 + minutes * 60 + seconds;
}

function readTiming(line: string, lineNumber: number): Cue | null {
  const [, from, to, rest = ""] = line.match(TIMING) ?? [];
  if (!from || !to) {
    if (!MEANT_AS_TIMING.test(line)) return null;
    throw refuse(`Line ${lineNumber}: write the times like 00:00:01,000 --> 00:00:03,500.`);
  }
  const [start, end] = [toSeconds(from, lineNumber), toSeconds(to, lineNumber)];
  if (end < start) throw refuse(`Line ${lineNumber}: this caption ends before it starts.`);
  return { start, end, settings: rest.split(" ").filter((setting) => SETTING.test(setting)), lines: [] };
}

const escapeText = (text: string) =>
  text
    .replace(/&(?!#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");

/** Keeps bold, italic and underline, drops other styling, and leaves everything else as text. */
function cleanMarkup(line: string): string {
  const pieces = line.split(MARKUP).map((piece, index) => {
    const isTag = index % 2 === 1 && KNOWN_TAG.test(piece);
    if (!isTag) return escapeText(piece);
    const simple = piece.match(/^<(\/?[biu])[ .>]/i)?.[1];
    return simple ? `<${simple.toLowerCase()}>` : "";
  });
  return pieces.join("").trim();
}

/** Whether this line only names the cue that follows it. */
function isIdentifier(lines: string[], at: number, isWebVtt: boolean): boolean {
  const opensBlock = !lines[at - 1];
  const isNumber = /^\d+$/.test(lines[at] ?? "");
  const followsTiming = TIMING.test(lines[at - 1] ?? "");
  if (TIMING.test(lines[at + 1] ?? "")) return (isNumber && !followsTiming) || (isWebVtt && opensBlock);
  return isNumber && opensBlock && !lines[at + 1] && TIMING.test(lines[at + 2] ?? "");
}

function linesOf(bytes: Uint8Array): string[] {
  const lines = decode(bytes).split(/\r{0,2}\n|[\r\u2028\u0085]/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw refuse(`Captions can have at most ${MAX_LINES.toLocaleString("en-US")} lines.`);
  return lines.map(cleanLine);
}

export function readCues(bytes: Uint8Array): Cue[] {
  const lines = linesOf(bytes);
  const isWebVtt = lines.find(Boolean)?.startsWith("WEBVTT") ?? false;
  const cues: Cue[] = [];
  let isInAside = false;

  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_LINE) throw refuse(`Line ${at + 1} is over ${LONGEST_LINE} characters long.`);
    if (!line) isInAside = false;
    else if (isWebVtt && !lines[at - 1] && ASIDE.test(line)) isInAside = true;
    if (!line || (isInAside && !TIMING.test(line))) continue;
    isInAside = false;
    const cue = readTiming(line, at + 1);
    if (cue) cues.push(cue);
    else if (!isIdentifier(lines, at, isWebVtt)) cues.at(-1)?.lines.push(cleanMarkup(line));
  }

  const shown = cues
    .map((cue) => ({ ...cue, lines: cue.lines.filter(Boolean) }))
    .filter((cue) => cue.lines.length > 0 && cue.end > cue.start);
  if (shown.length === 0) throw refuse("That file has no captions in it. Use a WebVTT or SRT file.");
  return shown.sort((a, b) => a.start - b.start);
}

function writeTime(seconds: number): string {
  const hours = String(Math.floor(seconds / 3600)).padStart(2, "0");
  return hours + new Date(Math.round(seconds * 1000)).toISOString().slice(13, 23);
}

export function writeWebVtt(cues: Cue[]): string {
  const blocks = cues.map(({ start, end, settings, lines }) => {
    const timing = [writeTime(start), "-->", writeTime(end), ...settings].join(" ");
    return [timing, ...lines].join("\n");
  });
  return `${["WEBVTT", ...blocks].join("\n\n")}\n`;
}

/** The cues of one part of a clip, timed from that part's start. */
export function trimCues(cues: Cue[], from: number, to: number): Cue[] {
  return cues
    .filter(({ start, end }) => end > from && start < to)
    .map((cue) => ({ ...cue, start: Math.max(cue.start - from, 0), end: Math.min(cue.end, to) - from }));
}
