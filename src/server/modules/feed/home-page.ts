import type { ForYouQuery, Post } from "../../../contract/api/posts.ts";
import { FIRST_MOOD } from "../../../contract/moods.ts";
import { FEED_PAGE_SIZE } from "../../../contract/posts.ts";
import type { HeadStart } from "../../platform/http/head-start.ts";
import type { PagePreview } from "../../platform/http/pages.ts";
import type { Platform } from "../../platform/platform.ts";

const FIRST_PAGE: ForYouQuery = { limit: FEED_PAGE_SIZE, seen: [], mood: undefined, feeling: FIRST_MOOD };
const FIRST_PAGE_URL = `/api/posts/for-you?limit=${FEED_PAGE_SIZE}&seen=&feeling=${FIRST_MOOD}`;
const POSTER_CACHE_MS = 10_000;

/** A newcomer's feed is known before they ask for it. Anyone else's depends on who they are. */
export function previewHome(
  { caches }: Platform,
  guestFeed: (query: ForYouQuery) => Promise<Post[]>,
): PagePreview {
  const posters = caches.create<"first", HeadStart>("api", "Home's first poster", {
    max: 1,
    ttl: POSTER_CACHE_MS,
    async fetchMethod() {
      const [post] = await guestFeed(FIRST_PAGE);
      if (post?.media?.kind !== "video") return {};
      return { pictures: [post.media.posterUrl], curtainTitle: post.user.displayName };
    },
  });

  return async ({ query, headers }) => {
    if (headers.cookie || query.feed || query.mood) return { headStart: { code: "HomePage" } };
    return {
      headStart: { code: "HomePage", data: [FIRST_PAGE_URL], ...(await posters.obtain("first")) },
    };
  };
}
