// One post can be in many lists at once. A change to it is written to all of them, and moves none.
import type { Post } from "../../contract/api/posts.ts";
import { apiQuery, FEEDS, markStale, providing, queryClient } from "./queries.ts";
import { createStore } from "./store.ts";

export const postQuery = (id: number) => apiQuery("GET /api/posts/:id", { params: { id } });

const isPost = (value: object): value is Post => "isSaved" in value && "mood" in value;

function withChange(value: unknown, change: (post: Post) => Post): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withChange(item, change));
  if (isPost(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withChange(item, change)]));
}

export function patchPosts(isMeant: (post: Post) => boolean, changes: Partial<Post>): void {
  const change = (post: Post) => (isMeant(post) ? { ...post, ...changes } : post);
  const cache = queryClient.getQueryCache();
  for (const query of [
    ...cache.findAll({ queryKey: [FEEDS] }),
    ...cache.findAll(providing(["posts", "post"])),
  ]) {
    const { data, isInvalidated } = query.state;
    queryClient.setQueryData(query.queryKey, withChange(data, change));
    // Writing to a list must not pass it off as freshly fetched.
    if (isInvalidated) query.invalidate();
  }
}

export const patchPost = (id: number, changes: Partial<Post>) =>
  patchPosts((post) => post.id === id, changes);

/** Posts that were deleted, or marked "Not interested". They keep their places in lists, and don't show. */
export const hiddenPosts = createStore<Record<number, "deleted" | "dismissed" | undefined>>({});

export function setHidden(id: number, why: "deleted" | "dismissed" | undefined): void {
  hiddenPosts.set({ ...hiddenPosts.get(), [id]: why });
}

/** The id of the post that the reader last shared. */
export const justPosted = createStore<number | null>(null);

/** Call after adding a post, so that it shows at the top. */
export const reloadFeeds = () => markStale({ queryKey: [FEEDS] });
