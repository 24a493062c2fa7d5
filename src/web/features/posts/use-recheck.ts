// A feed is never fetched again under the reader's thumb. Its posts are checked instead, and keep their places.

import { type InfiniteData, type QueryKey, useQuery } from "@tanstack/react-query";
import type { Post } from "../../../contract/api/posts.ts";
import { POST_LIMITS } from "../../../contract/posts.ts";
import { api, urlOf } from "../../lib/api.ts";
import type { ListPage } from "../../lib/http.ts";
import { itemsOf } from "../../lib/paged.ts";
import { hiddenPosts, setHidden } from "../../lib/post-cache.ts";
import { queryClient } from "../../lib/queries.ts";

type Feed = InfiniteData<ListPage<Post>>;

async function recheck(feedKey: QueryKey): Promise<null> {
  const shown = queryClient.getQueryData<Feed>(feedKey);
  const ids = shown ? itemsOf(shown).map(({ id }) => id) : [];
  const current = new Map<number, Post>();
  for (let start = 0; start < ids.length; start += POST_LIMITS.checkedPosts) {
    const query = { ids: ids.slice(start, start + POST_LIMITS.checkedPosts).join() };
    for (const post of await api("GET /api/posts/current", { query })) current.set(post.id, post);
  }
  for (const id of ids) {
    const why = current.has(id) ? undefined : "deleted";
    if (![why, "dismissed"].includes(hiddenPosts.get()[id])) setHidden(id, why);
  }
  queryClient.setQueryData<Feed>(
    feedKey,
    (feed) =>
      feed && {
        ...feed,
        pages: feed.pages.map((page) => ({
          ...page,
          items: page.items.map((post) => current.get(post.id) ?? post),
        })),
      },
  );
  return null;
}

/** Checks when posts are invalidated, and when the reader comes back to the feed or to the tab. */
export function useRecheck(feedKey: QueryKey): void {
  useQuery({
    queryKey: [urlOf("GET /api/posts/current"), ...feedKey],
    queryFn: () => recheck(feedKey),
    refetchOnMount: "always",
    refetchOnWindowFocus: "always",
  });
}
