import { type InfiniteData, useInfiniteQuery } from "@tanstack/react-query";
import type { Post } from "../../../contract/api/posts.ts";
import type { MediaKind } from "../../../contract/media.ts";
import type { Mood } from "../../../contract/moods.ts";
import { FEED_PAGE_SIZE, POST_LIMITS } from "../../../contract/posts.ts";
import { api } from "../../lib/api.ts";
import { headerMood } from "../../lib/mood.ts";
import { FEEDS, queryClient } from "../../lib/queries.ts";
import { useMe } from "../accounts/session.ts";
import { useRecheck } from "./use-recheck.ts";

export const FEED_NAMES = ["for-you", "following", "latest"] as const;
export type FeedName = (typeof FEED_NAMES)[number];
export const FEED_LABELS: Record<FeedName, string> = {
  "for-you": "For You",
  following: "Following",
  latest: "Latest",
};

/** Long enough that a reader who wanders off comes back to the same place. */
const KEPT_MS = 60 * 60 * 1000;

interface FeedChoice {
  feed: FeedName;
  mood?: Mood;
  mediaType?: MediaKind;
}

function fetchPage({ feed, ...filter }: FeedChoice, givenIds: number[]): Promise<Post[]> {
  const query = { ...filter, limit: FEED_PAGE_SIZE };
  if (feed !== "for-you")
    return api("GET /api/posts", { query: { ...query, feed, before: givenIds.at(-1) } });
  const seen = givenIds.slice(-POST_LIMITS.seenPosts).join();
  return api("GET /api/posts/for-you", { query: { ...query, seen, feeling: headerMood.get() } });
}

const distinct = ({ pages }: InfiniteData<Post[]>) => [
  ...new Map(pages.flat().map((post) => [post.id, post])).values(),
];

/** A feed that pages without end. `restart` begins it again from the top. */
export function useFeed(choice: FeedChoice, keptMs = KEPT_MS) {
  const me = useMe();
  const queryKey = [FEEDS, me?.id, choice];
  const list = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(choice, pageParam),
    initialPageParam: [] as number[],
    getNextPageParam: (last, pages) =>
      last.length < FEED_PAGE_SIZE ? undefined : pages.flat().map(({ id }) => id),
    select: distinct,
    enabled: me !== undefined,
    gcTime: keptMs,
  });
  useRecheck(queryKey);
  return { list, restart: () => queryClient.resetQueries({ queryKey }) };
}
