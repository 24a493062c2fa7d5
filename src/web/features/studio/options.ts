import type { Media } from "../../../contract/api/media.ts";

/** What the place that a clip is for asks of it. */
export interface ClipOptions {
  /** A track to begin with, or a host's beat, which can't be changed. */
  sound?: { trackId: number; isFixed?: boolean };
  /** A host demands one unedited take, recorded here. */
  isOneTake?: boolean;
  /** The clip that plays in step with this one. */
  duet?: { postId: number; media: Media };
  maxSeconds?: number;
}

/** What a finished clip holds, for the form around it. */
export interface MadeClip {
  /** Its on-screen texts. */
  words: string[];
  track?: { id: number; label: string };
  /** The track of the clip that it replaces. */
  earlierTrackId?: number;
}

/** Browsers lend the camera only to pages on HTTPS or this machine. */
export const hasCamera = () => "mediaDevices" in navigator && "MediaRecorder" in window;
