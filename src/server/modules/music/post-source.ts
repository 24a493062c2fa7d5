// Sounds come from posts, and posts use tracks. `posts` comes later, so it supplies what is read of them here.
import type { RawBuilder } from "kysely";
import type { MediaKind } from "../../../contract/media.ts";
import type { Privacy } from "../../../contract/privacy.ts";

export interface PostSource {
  /** A subquery of every post, as the origin of a sound. */
  origins: RawBuilder<{
    id: number;
    userId: number;
    mediaId: number | null;
    mediaType: MediaKind | null;
    sharesSound: boolean;
    privacy: Privacy;
    removed: boolean;
    hashtags: string[];
  }>;
  /** A subquery of the public posts that use a track. */
  uses: RawBuilder<{ trackId: number; userId: number; publishedAt: Date | null }>;
}

let source: PostSource | undefined;

export function setPostSource(supplied: PostSource): void {
  source = supplied;
}

export function postSource(): PostSource {
  if (!source) throw new Error("The music module has not been given its source of posts.");
  return source;
}
