// A clip in the making. It is plain JSON, so that the browser can keep it. Times are in seconds.
import type { ClipText, DuetLayout, Size } from "../../../../contract/edits.ts";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import type { Cue } from "../../media/index.ts";

/** A take, a gallery clip or a sound of one's own. */
export interface Source {
  id: string;
  name: string;
  isTake?: boolean;
  ticket?: string;
  /** Where its upload can be resumed. */
  uploadUrl?: string;
  mediaId?: number;
  /** It is shown from the site's rendition, since this browser has no copy that it can play. */
  isRemote?: boolean;
}

export interface Measures extends Size {
  seconds: number;
}

/** The kept part of the source with this id. `seconds` is 0 until that has been measured. */
export interface Clip extends Measures {
  id: string;
  start: number;
  end: number;
  /** Set for a take that was made to a sound or a duet: when that began to be heard. */
  lead?: number;
}

export interface Sound {
  trackId?: number;
  sourceId?: string;
  start: number;
  volume: number;
}

export interface Duet {
  postId: number;
  url: string;
  seconds: number;
  layout: DuetLayout;
  volume: number;
}

export interface Text extends ClipText {
  id: string;
  start: number;
  /** By default, the clip's end. */
  end?: number;
}

/** Timed by a clip's source, so that it moves with what is said. */
export interface PinnedCue extends Cue {
  clipId: string;
}

/** A take that is being recorded, or was when the page closed. */
export interface OpenTake {
  id: string;
  lead?: number;
  /** The most that may be kept of it. */
  room: number;
  /** When Stop was pressed. */
  until?: number;
}

/** The upload that the draft last became, and what it was made from. */
export interface Made {
  mediaId: number;
  list: string;
  clips: Clip[];
  trackId?: number;
}

export interface Draft {
  savedAt: number;
  /** The sound and duet that it was begun with. */
  origin?: string;
  sources: Source[];
  clips: Clip[];
  openTake?: OpenTake;
  clipVolume: number;
  sound?: Sound;
  duet?: Duet;
  texts: Text[];
  coverSeconds?: number;
  /** By language. */
  captions: Record<string, PinnedCue[]>;
  hasNewCaptions?: boolean;
  /** The tracks that `captions` were last read from, or saved as. */
  captionUrls?: string;
  made?: Made;
  /** The upload that the field holds for this draft. Once that is used, the draft is done with. */
  heldId?: number;
}

export const BLANK: Draft = { savedAt: 0, sources: [], clips: [], clipVolume: 1, texts: [], captions: {} };

export const SHORTEST = MEDIA_LIMITS.shortestTrimSeconds;
export const KEPT_MS = MEDIA_LIMITS.keptHours * 60 * 60 * 1000;

/** It begins with the time, by which old files are swept. */
export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
