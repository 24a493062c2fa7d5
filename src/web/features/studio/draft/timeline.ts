// Where each clip falls in the whole, and the changes that can be made to them. All of it is pure.

import { frameOf, type Size } from "../../../../contract/edits.ts";
import { clamp } from "../../../lib/clamp.ts";
import { type Clip, type Draft, type Measures, type OpenTake, SHORTEST, type Sound } from "./model.ts";

const UPRIGHT: Size = { width: 720, height: 1280 };
/** The site may measure a take a little shorter, and would then pull every later one out of step. */
const SAFE_TAIL = 0.05;

export const rounded = (seconds: number) => Number(seconds.toFixed(3));

export const lengthOf = (clips: Clip[]) =>
  rounded(clips.reduce((sum, { start, end }) => sum + end - start, 0));

export const startOf = (clips: Clip[], index: number) => lengthOf(clips.slice(0, index));

/** The clip that shows at this time, and the time within its source. */
export function momentAt(clips: Clip[], time: number): { index: number; seconds: number } {
  const index = Math.max(
    clips.findLastIndex(({ start, end }, at) => end > start && startOf(clips, at) <= time),
    0,
  );
  const { start = 0, end = 0 } = clips[index] ?? {};
  return { index, seconds: Math.min(start + time - startOf(clips, index), end) };
}

export function frameFor({ clips, duet }: Draft): Size {
  const [first = UPRIGHT, ...others] = clips.filter(({ width }) => width > 0);
  return frameOf([first, ...others], duet?.layout);
}

/** What is kept of a take, unless that is too short to use. */
export function clipOfTake({ id, lead, room, until = Infinity }: OpenTake, file: Measures): Clip | undefined {
  const start = rounded(lead ?? 0);
  // Whole tenths are whole frames, so the next take joins on exactly where the sound left off.
  const tenths = Math.floor(rounded(Math.min(until - start, file.seconds - SAFE_TAIL - start, room) * 10));
  const length = lead === undefined ? Math.min(file.seconds, room) : tenths / 10;
  if (length < SHORTEST) return undefined;
  return { ...file, id, start, end: rounded(start + length), lead: lead === undefined ? lead : start };
}

const changeClip = (draft: Draft, id: string, change: (clip: Clip) => Clip): Draft => ({
  ...draft,
  clips: draft.clips.map((clip) => (clip.id === id ? change(clip) : clip)),
});

export const measureClip = (draft: Draft, id: string, file: Measures) =>
  changeClip(draft, id, (clip) => (clip.seconds > 0 ? clip : { ...clip, ...file, end: file.seconds }));

/** Cutting the opening of a take that was made to the sound cuts the sound's too, so that they stay in step. */
export function trimClip(draft: Draft, id: string, from: number, to: number): Draft {
  const trimmed = changeClip(draft, id, (clip) => {
    const start = rounded(clamp(from, clip.lead ?? 0, clip.seconds - SHORTEST));
    return { ...clip, start, end: rounded(clamp(to, start + SHORTEST, clip.seconds)) };
  });
  const [{ sound }, [before], [after]] = [draft, draft.clips, trimmed.clips];
  if (!sound || !after || before?.lead === undefined) return trimmed;
  const start = Math.max(rounded(sound.start + after.start - before.start), 0);
  return { ...trimmed, sound: { ...sound, start } };
}

export function moveClip(draft: Draft, id: string, by: number): Draft {
  const from = draft.clips.findIndex((clip) => clip.id === id);
  const clips = [...draft.clips];
  if (from >= 0) clips.splice(clamp(from + by, 0, clips.length - 1), 0, ...clips.splice(from, 1));
  return { ...draft, clips };
}

export const removeClip = (draft: Draft, id: string): Draft => ({
  ...draft,
  clips: draft.clips.filter((clip) => clip.id !== id),
});

/** Shortens it from the end. No clip is dropped, so every cut can be taken back. */
export function cutToFit(draft: Draft, seconds: number): Draft {
  return draft.clips.reduceRight((cut, { id, start, end }) => {
    const excess = lengthOf(cut.clips) - seconds;
    return excess > 0 ? trimClip(cut, id, start, end - excess) : cut;
  }, draft);
}

/** The microphone hears the sound too, so the first sound turns it off, and removing that turns it back on. */
export function withSound(draft: Draft, choice?: Pick<Sound, "trackId" | "sourceId">): Draft {
  const sound = choice && { ...choice, start: 0, volume: 1 };
  if (sound && draft.sound) return { ...draft, sound };
  return { ...draft, sound, clipVolume: sound ? 0 : 1 };
}
