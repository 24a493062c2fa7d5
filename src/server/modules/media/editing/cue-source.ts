// The parser reads WebVTT to the letter and silently skips the rest, so a file is put into that form first.

import { cleanLine } from "../../../../contract/text.ts";
import { type Message, msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";

const TIME = String.raw`(?:\d{1,2}:)?\d{1,2}:\d{1,2}(?:[.,]\d{1,6})?`;
/** Word processors turn the arrow's hyphens into a dash, or the whole into an arrow. */
const ARROW = "(?:[-–—]{1,3} ?>|→)";
const TIMING = new RegExp(`^(${TIME}) ?${ARROW} ?(${TIME})(?: (.*))?$`);
const SBV_TIMING = /^(\d{1,2}:\d\d:\d\d\.\d{1,3}) ?, ?(\d{1,2}:\d\d:\d\d\.\d{1,3})$/;
const MEANT_AS_TIMING = new RegExp(String.raw`^\S*\d:\S+ ?${ARROW}|-->\s?\d+:|^\d+:\d\d:\d\d[.,]\d`);
const ASIDE = /^(NOTE\b|STYLE$|REGION$)/;
const LONGEST_LINE = 2_000;
/** Hours of speech. */
const MAX_LINES = 30_000;

export const badCaptions = (message: Message) => badInput("bad_captions", message).about("file");

const matchTiming = (line = "") => line.match(TIMING) ?? line.match(SBV_TIMING);

function padTime(time: string, lineNumber: number): string {
  const [clock = "", fraction = ""] = time.split(/[.,]/);
  const fields = ["0", ...clock.split(":")].slice(-3).map((field) => field.padStart(2, "0"));
  if (fields.slice(1).some((field) => field > "59"))
    throw badCaptions(msg("Line {lineNumber}: {time} is not a time.", { lineNumber, time }));
  return `${fields.join(":")}.${fraction.padEnd(3, "0").slice(0, 3)}`;
}

function tidyTiming(line: string, lineNumber: number): string | null {
  const [, from, to, settings = ""] = matchTiming(line) ?? [];
  if (!from || !to) {
    if (!MEANT_AS_TIMING.test(line)) return null;
    throw badCaptions(
      msg("Line {lineNumber}: write the times like 00:00:01,000 --> 00:00:03,500.", { lineNumber }),
    );
  }
  const [start, end] = [padTime(from, lineNumber), padTime(to, lineNumber)];
  if (end < start)
    throw badCaptions(msg("Line {lineNumber}: this caption ends before it starts.", { lineNumber }));
  return `${start} --> ${end} ${settings}`;
}

/** Whether this line only names the cue that follows it. */
function isIdentifier(lines: string[], at: number, isWebVtt: boolean): boolean {
  const opensBlock = !lines[at - 1];
  const isNumber = /^\d+$/.test(lines[at] ?? "");
  if (matchTiming(lines[at + 1]))
    return (isNumber && !matchTiming(lines[at - 1])) || (isWebVtt && opensBlock);
  return isNumber && opensBlock && !lines[at + 1] && matchTiming(lines[at + 2]) !== null;
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r{0,2}\n|[\r\u2028\u0085]/, MAX_LINES + 1);
  if (lines.length > MAX_LINES)
    throw badCaptions(
      msg("Captions can have at most {maxLines, plural, one {# line} other {# lines}}.", {
        maxLines: MAX_LINES,
      }),
    );
  return lines.map(cleanLine);
}

/** One WebVTT block for each timing line, wherever the file has its blank lines. A fault is refused with its line. */
export function toBlocks(text: string): string[] {
  const lines = linesOf(text);
  const isWebVtt = lines.find(Boolean)?.startsWith("WEBVTT") ?? false;
  const blocks: string[][] = [];
  let isInAside = false;

  for (const [at, line] of lines.entries()) {
    if (line.length > LONGEST_LINE)
      throw badCaptions(
        msg(
          "Line {lineNumber} is over {longestLine, plural, one {{longestLine} character} other {{longestLine} characters}} long.",
          { lineNumber: at + 1, longestLine: LONGEST_LINE },
        ),
      );
    if (!line || (isInAside && matchTiming(line))) isInAside = false;
    else if (isWebVtt && !lines[at - 1] && ASIDE.test(line)) isInAside = true;
    if (!line || isInAside) continue;
    const timing = tidyTiming(line, at + 1);
    if (timing) blocks.push([timing]);
    else if (!isIdentifier(lines, at, isWebVtt)) blocks.at(-1)?.push(line);
  }
  // A tag before each line keeps the parser from taking words such as "size: large" for a setting.
  return blocks.map(([timing, ...words]) => `${timing}\n<br>${words.join("<br>")}`);
}
