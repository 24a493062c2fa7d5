// What a draft begins as.
import type { Media } from "../../../../contract/api/media.ts";
import type { ClipOptions } from "../options.ts";
import { editListOf } from "./edit-list.ts";
import { BLANK, type Draft, type Measures, newId } from "./model.ts";
import { withSound } from "./timeline.ts";

export const measuresOf = ({ durationSeconds, width, height }: Media): Measures => ({
  seconds: durationSeconds ?? 0,
  width: width ?? 0,
  height: height ?? 0,
});

/** Sharp enough to judge by, and light enough to scrub. */
export const previewUrlOf = ({ renditions, url }: Media) =>
  renditions.findLast(({ width, height }) => Math.min(width, height) <= 720)?.url ?? url ?? "";

/** At full volume, since the editor has no control for a beat's. */
function withBeat(draft: Draft, trackId: number): Draft {
  const { sound } = draft;
  if (sound?.trackId !== trackId) return withSound(draft, { trackId });
  return sound.volume === 1 ? draft : { ...draft, sound: { ...sound, volume: 1 } };
}

/** A draft that has clips keeps the sound and the duet that they were made to. Only a host's beat overrides it. */
export function withOptions(draft: Draft, { sound, duet, isOneTake }: ClipOptions): Draft {
  const trackId = isOneTake && !sound?.isFixed ? undefined : sound?.trackId;
  const origin = [trackId, duet?.postId].join();
  if (draft.clips.length > 0 || draft.openTake || draft.origin === origin)
    return sound?.isFixed ? withBeat(draft, sound.trackId) : draft;

  const partner = duet && { postId: duet.postId, url: previewUrlOf(duet.media), ...measuresOf(duet.media) };
  return {
    ...withSound(BLANK, trackId ? { trackId } : undefined),
    origin,
    heldId: draft.heldId,
    duet: partner && { ...partner, layout: "beside", volume: 1 },
  };
}

/** A finished upload, opened to be edited. Until something is changed, it is its own result. */
export function draftOfUpload(media: Media, name: string): Draft {
  const [id, file] = [newId(), measuresOf(media)];
  const clips = [{ ...file, id, start: 0, end: file.seconds }];
  const sources = [{ id, name, mediaId: media.id, isRemote: true }];
  const draft = { ...BLANK, sources, clips, coverSeconds: media.coverSeconds ?? undefined, heldId: media.id };
  return { ...draft, made: { mediaId: media.id, list: JSON.stringify(editListOf(draft)), clips } };
}
