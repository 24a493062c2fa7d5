import type { Post } from "../../../contract/api/posts.ts";
import { useHistoryLayer } from "../../lib/history-layer.ts";
import { postQuery } from "../../lib/post-cache.ts";
import { queryClient } from "../../lib/queries.ts";

export interface Overlay {
  kind: "comments" | "viewer";
  postId: number;
}

/** A post opened over the page. */
export function useOverlay() {
  const layer = useHistoryLayer<Overlay>("openPost");
  function open(kind: Overlay["kind"], post: Post) {
    queryClient.setQueryData(postQuery(post.id).queryKey, post);
    return layer.open({ kind, postId: post.id });
  }
  return { overlay: layer.value, open, close: layer.close };
}
