// An edit list as it is stored: every source is an upload, and every time is known.
import { type ClipText, type DuetLayout, EDIT_LIMITS, frameOf } from "../../../../contract/edits.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";
import { area, type Source } from "../convert/cost.ts";
import { bestSizeOf, framesIn } from "../convert/plan.ts";

export interface Part {
  start: number;
  end: number;
}

/** What can be heard or seen in it, through this edit or those that made its sources. */
export interface Credits {
  trackId?: number;
  /** That track, if the clip is made to it, and doesn't just hold a trace of it. */
  beatId?: number;
  duetPostId?: number;
}

export interface Edit {
  clips: ({ mediaId: number } & Part)[];
  clipVolume: number;
  sound?: { mediaId: number; trackId?: number; start: number; volume: number };
  duet?: { mediaId: number; postId: number; use: string; layout: DuetLayout; volume: number };
  texts: (ClipText & Part)[];
  coverSeconds?: number;
  /** Texts that are on its clips already, from the edits that made them. They are kept for screening. */
  earlierTexts?: string[];
  credits?: Credits;
}

type Open<Thing extends Part> = Omit<Thing, "end"> & { end?: number };

/** An edit as it is asked for, with its ends left open. */
export interface Request extends Omit<Edit, "clips" | "texts"> {
  clips: Open<Edit["clips"][number]>[];
  texts: Open<Edit["texts"][number]>[];
}

/** What is known of each upload that an edit names. */
export type Sources = (mediaId: number) => Source;

const rounded = (seconds: number) => Number(seconds.toFixed(3));

export const secondsOf = ({ clips }: Pick<Edit, "clips">) =>
  rounded(clips.reduce((sum, { start, end }) => sum + end - start, 0));

export const allTextsOf = ({ texts, earlierTexts = [] }: Edit) => [
  ...texts.map(({ text }) => text),
  ...earlierTexts,
];

export const sourceIdsOf = ({ clips, sound, duet }: Request) => [
  ...new Set([...clips, sound, duet].flatMap((source) => source?.mediaId ?? [])),
];

/** An end past a clip's is taken as its end, because browsers measure a clip a little differently. */
function closeClips({ clips }: Request, sourceOf: Sources): Edit["clips"] {
  const shortest = clips.length > 1 ? EDIT_LIMITS.shortestClipSeconds : MEDIA_LIMITS.shortestTrimSeconds;
  return clips.map(({ mediaId, start, end = Infinity }, at) => {
    const { lengthSeconds } = sourceOf(mediaId);
    const part = { mediaId, start: rounded(start), end: rounded(Math.min(end, lengthSeconds)) };
    if (rounded(part.end - part.start) >= shortest) return part;
    const values = { shortest, seconds: lengthSeconds, number: at + 1 };
    const message =
      clips.length > 1
        ? msg(
            "Keep at least {shortest, number} of the {seconds, number, ::.#} seconds of clip {number}.",
            values,
          )
        : msg("Keep at least {shortest, number} of the clip's {seconds, number, ::.#} seconds.", {
            shortest,
            seconds: values.seconds,
          });
    throw badInput("bad_trim", message).about(`clips.${at}.end`);
  });
}

function closeTexts({ texts }: Request, seconds: number): Edit["texts"] {
  return texts.map(({ start, end = Infinity, ...text }, at) => {
    const part = { start: rounded(start), end: rounded(Math.min(end, seconds)) };
    if (part.start < part.end) return { ...text, ...part };
    const message = msg(
      "Text {number} would never show. Start it before it ends, within the clip's {seconds, number, ::.#} seconds.",
      {
        number: at + 1,
        seconds,
      },
    );
    throw badInput("bad_text_time", message).about(`texts.${at}.start`);
  });
}

function checkSound({ mediaId, start }: NonNullable<Edit["sound"]>, sourceOf: Sources): void {
  const { soundIndex, lengthSeconds } = sourceOf(mediaId);
  if (soundIndex === null) throw badInput("no_sound", msg("That video has no sound to use.")).about("sound");
  if (start < lengthSeconds) return;
  const message = msg("The sound lasts only {seconds, number, ::.#} seconds.", { seconds: lengthSeconds });
  throw badInput("past_clip_end", message).about("sound.start");
}

/** Gives every part its end, and refuses an edit that can't be made. */
export function closeEdit(request: Request, sourceOf: Sources): Edit {
  const clips = closeClips(request, sourceOf);
  const pictures = clips.filter(({ mediaId }) => sourceOf(mediaId).picture);
  const needsPicture = pictures.length > 0 || request.texts.length > 0 || request.duet;
  if (needsPicture && pictures.length < clips.length)
    throw badInput("wrong_kind", msg("One of the clips has no picture. Use it as the sound instead.")).about(
      "clips",
    );
  if (request.sound) checkSound(request.sound, sourceOf);
  return { ...request, clips, texts: closeTexts(request, secondsOf({ clips })) };
}

/** Whether the picture is all of one clip's, but for a camera's run-up and the moment that it takes to stop. */
export function keepsPicture(
  { clips: [clip, ...others], texts, duet }: Edit,
  sourceOf: Sources,
  slack: number,
) {
  if (!clip || others.length > 0 || texts.length > 0 || duet) return false;
  return clip.start <= slack && clip.end >= sourceOf(clip.mediaId).lengthSeconds - slack;
}

/** Describes the result as if it were one upload, so that it is costed, limited and queued as one is. */
export function outlineOf(edit: Edit, sourceOf: Sources): Source {
  const seconds = secondsOf(edit);
  const sources = edit.clips.map(({ mediaId }) => sourceOf(mediaId));
  const outline = { seconds, lengthSeconds: seconds, soundIndex: 0, bytes: sources[0]?.bytes ?? 0 };
  const [first, ...others] = sources.flatMap(({ picture }) => picture ?? []);
  if (!first) return { ...outline, picture: null };

  const frame = bestSizeOf(frameOf([first, ...others], edit.duet?.layout));
  const shown = [...edit.clips, ...(edit.duet ? [{ ...edit.duet, start: 0, end: seconds }] : [])];
  const decodedPixels = shown.reduce((sum, { mediaId, start, end }) => {
    const source = sourceOf(mediaId);
    return (
      sum + (source.picture ? (framesIn(source) * area(source.picture) * (end - start)) / source.seconds : 0)
    );
  }, 0);
  const picture = {
    ...frame,
    frameRate: Math.max(first.frameRate, ...others.map(({ frameRate }) => frameRate)),
    frames: Math.ceil(decodedPixels / area(frame)),
    isFit: first.isFit && first.width === frame.width && keepsPicture(edit, sourceOf, 0),
  };
  return { ...outline, picture };
}
