import type { Media } from "../../../../contract/api/media.ts";
import { Refusal } from "../../../platform/errors.ts";
import type { Once } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { startRender } from "../render/start.ts";

interface Trim {
  mediaId: number;
  startSeconds: number;
  endSeconds: number;
}

/** A trim is an edit of one clip. */
export function trimMedia(platform: Platform, ownerId: number, trim: Trim, once: Once<Media>) {
  const clips = [{ mediaId: trim.mediaId, start: trim.startSeconds, end: trim.endSeconds }];
  return startRender(platform, ownerId, { clips, clipVolume: 1, texts: [] }, once).catch((error) => {
    throw error instanceof Refusal && error.code === "bad_trim" ? error.about("endSeconds") : error;
  });
}
