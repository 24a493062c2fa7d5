import { infiniteQueryOptions, useInfiniteQuery } from "@tanstack/react-query";
import type { Post } from "../../../contract/api/posts.ts";
import type { MediaKind } from "../../../contract/media.ts";
import type { Mood } from "../../../contract/moods.ts";
import { FEED_PAGE_SIZE, POST_LIMITS } from "../../../contract/posts.ts";
import { t } from "../../../contract/words.ts";
import { type ListPage, type Reading, requestPage, urlOf } from "../../lib/http.ts";
import { headerMood } from "../../lib/mood.ts";
import { itemsOf } from "../../lib/paged.ts";
import { FEEDS, queryClient } from "../../lib/queries.ts";
import { useMe } from "../accounts/index.ts";
import { useRecheck } from "./use-recheck.ts";

export const FEED_NAMES = ["for-you", "following", "latest"] as const;
export type FeedName = (typeof FEED_NAMES)[number];
export const FEED_LABELS: Record<FeedName, string> = {
  "for-you": t("For You"),
  following: t("Following"),
  latest: t("Latest"),
};

/** Long enough that a reader who wanders off comes back to the same place. */
const KEPT_MS = 60 * 60 * 1000;

interface FeedChoice {
  feed: FeedName;
  mood?: Mood;
  mediaType?: MediaKind;
}

/** `place` is a cursor, or in For You the ids given so far. */
function fetchPage({ feed, ...filter }: FeedChoice, place?: string, meta?: Reading): Promise<ListPage<Post>> {
  const query = { ...filter, limit: FEED_PAGE_SIZE };
  return requestPage(
    feed === "for-you"
      ? urlOf("GET /api/posts/for-you", { query: { ...query, seen: place ?? "", feeling: headerMood.get() } })
      : urlOf("GET /api/posts", { query: { ...query, feed, cursor: place } }),
    meta,
  );
}

function seenAfter(last: ListPage<Post>, pages: ListPage<Post>[]): string | undefined {
  if (last.items.length < FEED_PAGE_SIZE) return undefined;
  const ids = pages.flatMap(({ items }) => items.map(({ id }) => id));
  return ids.slice(-POST_LIMITS.seenPosts).join();
}

export const feedQuery = (readerId: number | undefined, choice: FeedChoice) =>
  infiniteQueryOptions({
    queryKey: [FEEDS, readerId, choice],
    queryFn: ({ pageParam, meta }) => fetchPage(choice, pageParam, meta),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (last, pages) => (choice.feed === "for-you" ? seenAfter(last, pages) : last.next),
    select: itemsOf<Post>,
  });

/** A feed that pages without end. `restart` begins it again from the top. */
export function useFeed(choice: FeedChoice, keptMs = KEPT_MS) {
  const me = useMe();
  const query = feedQuery(me?.id, choice);
  const { queryKey } = query;
  const list = useInfiniteQuery({ ...query, enabled: me !== undefined, gcTime: keptMs });
  useRecheck(queryKey);
  return { list, restart: () => queryClient.resetQueries({ queryKey }) };
}
