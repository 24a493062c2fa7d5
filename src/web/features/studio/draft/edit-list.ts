// A draft as the site is asked to render it.
import type { EditList } from "../../../../contract/api/studio.ts";
import type { Draft } from "./model.ts";
import { lengthOf } from "./timeline.ts";

export const writtenTexts = ({ texts }: Draft) => texts.filter(({ text }) => text.trim());

/** Null until every source has arrived and been measured. */
export function editListOf(draft: Draft): EditList | null {
  const { sources, clips, clipVolume, sound, duet, coverSeconds } = draft;
  if (sources.some(({ mediaId }) => !mediaId) || clips.some(({ seconds }) => seconds === 0)) return null;
  const mediaIdOf = (id?: string) => sources.find((source) => source.id === id)?.mediaId;
  return {
    // With its end left open, a whole clip can be copied rather than encoded.
    clips: clips.map(({ id, start, end, seconds }) => ({
      mediaId: mediaIdOf(id) ?? 0,
      start,
      end: end < seconds ? end : undefined,
    })),
    clipVolume,
    sound: sound && {
      trackId: sound.trackId,
      mediaId: mediaIdOf(sound.sourceId),
      start: sound.start,
      volume: sound.volume,
    },
    duet: duet && { postId: duet.postId, layout: duet.layout, volume: duet.volume },
    texts: writtenTexts(draft).map(({ id: _id, ...text }) => text),
    coverSeconds: coverSeconds !== undefined && coverSeconds < lengthOf(clips) ? coverSeconds : undefined,
  };
}

/** Whether the upload that the field holds is behind the draft. */
export const hasChanges = (draft: Draft) =>
  Boolean(draft.hasNewCaptions) ||
  draft.made?.mediaId !== draft.heldId ||
  draft.made?.list !== JSON.stringify(editListOf(draft));

export type Tool = "clips" | "sound" | "text" | "cover" | "captions";

/** The tool, and the clip or text in it, that a refusal's `field` names. */
export function partAtFault(draft: Draft, field = ""): { tool: Tool; id?: string } | undefined {
  const [name = "", index] = field.split(".");
  const parts: Record<string, { tool: Tool; id?: string }> = {
    clips: { tool: "clips", id: draft.clips[Number(index)]?.id },
    duet: { tool: "clips" },
    sound: { tool: "sound" },
    clipVolume: { tool: "sound" },
    texts: { tool: "text", id: writtenTexts(draft)[Number(index)]?.id },
    coverSeconds: { tool: "cover" },
    file: { tool: "captions" },
    language: { tool: "captions" },
  };
  return parts[name];
}
