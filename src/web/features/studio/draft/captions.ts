// Captions are typed against the whole, and kept against a clip, so that they follow it when it is cut or moved.
import type { Cue } from "../../media/index.ts";
import type { Clip, Draft, PinnedCue } from "./model.ts";
import { lengthOf, momentAt, rounded, startOf } from "./timeline.ts";

export function pinCue(clips: Clip[], cue: Cue): PinnedCue {
  const { index, seconds } = momentAt(clips, cue.start);
  const [start, end] = [rounded(seconds), rounded(seconds + cue.end - cue.start)];
  return { ...cue, clipId: clips[index]?.id ?? "", start, end };
}

/** Undefined once its part of the clip has been cut. */
function placeCue(clips: Clip[], { clipId, ...cue }: PinnedCue): Cue | undefined {
  const index = clips.findIndex(({ id }) => id === clipId);
  const clip = clips[index];
  if (!clip || cue.start >= clip.end || cue.end <= clip.start) return undefined;
  const shift = startOf(clips, index) - clip.start;
  const start = rounded(Math.max(cue.start, clip.start) + shift);
  return { ...cue, start, end: Math.min(rounded(cue.end + shift), lengthOf(clips)) };
}

export const cuesOf = ({ clips, captions }: Draft, language: string): Cue[] =>
  (captions[language] ?? []).flatMap((cue) => placeCue(clips, cue) ?? []);

/** Those that are cut are kept, in case the cut is taken back. */
export function withCues(draft: Draft, language: string, cues: Cue[]): Draft {
  const { clips, captions } = draft;
  const cut = (captions[language] ?? []).filter((cue) => !placeCue(clips, cue));
  const pinned = [...cues.map((cue) => pinCue(clips, cue)), ...cut];
  return { ...draft, captions: { ...captions, [language]: pinned }, hasNewCaptions: true };
}
