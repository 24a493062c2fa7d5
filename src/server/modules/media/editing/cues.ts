// Reads WebVTT, SRT and SBV, and writes clean WebVTT.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { parseText, type VTTCue } from "media-captions";
import { msg } from "../../../../contract/words.ts";
import { cleanMarkup, placementIn } from "./cue-markup.ts";
import { badCaptions, toBlocks } from "./cue-source.ts";

export interface Cue {
  start: number;
  end: number;
  /** WebVTT's placement, such as `line:10%`. */
  settings: string[];
  lines: string[];
}

const HOUR = 3600;
const CUES_AT_ONCE = 200;

function settingsOf(cue: VTTCue): string[] {
  const { line, lineAlign, position, positionAlign, size, align, vertical } = cue;
  return [
    vertical && `vertical:${vertical}`,
    line !== "auto" &&
      `line:${line}${cue.snapToLines ? "" : "%"}${lineAlign === "start" ? "" : `,${lineAlign}`}`,
    position !== "auto" && `position:${position}%${positionAlign === "auto" ? "" : `,${positionAlign}`}`,
    size !== 100 && `size:${size}%`,
    align !== "center" && `align:${align}`,
  ].filter((setting): setting is string => Boolean(setting));
}

function toCue(cue: VTTCue): Cue {
  const settings = settingsOf(cue);
  return {
    start: cue.startTime,
    end: cue.endTime,
    settings: settings.length > 0 ? settings : placementIn(cue.text),
    lines: cleanMarkup(cue.text),
  };
}

export async function readCues(text: string): Promise<Cue[]> {
  const blocks = toBlocks(text);
  const shown: Cue[] = [];
  for (let at = 0; at < blocks.length; at += CUES_AT_ONCE) {
    await yieldToOthers();
    const part = ["WEBVTT", ...blocks.slice(at, at + CUES_AT_ONCE)].join("\n\n");
    const { cues } = await parseText(part, { type: "vtt", errors: false });
    shown.push(...cues.map(toCue).filter(({ lines }) => lines.length > 0));
  }
  if (shown.length === 0)
    throw badCaptions(msg("That file has no captions in it. Use a WebVTT, SRT or SBV file."));
  return shown.sort((a, b) => a.start - b.start);
}

/** Editors' timelines start at 01:00:00 and broadcasters' at 10:00:00, and their captions are timed by those. */
export function alignToClip(cues: Cue[], clipSeconds: number): Cue[] {
  const first = cues[0]?.start ?? 0;
  if (first < clipSeconds) return cues;
  if (first % HOUR < clipSeconds) return trimCues(cues, first - (first % HOUR), Infinity);
  throw badCaptions(
    msg("The first caption starts at {time}, after this clip has ended.", {
      time: writeTime(first),
    }),
  );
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

export const plainTextOf = ({ lines }: Cue) => lines.join(" ").replace(/<[^>]*>/g, "");
