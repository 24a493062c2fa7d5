// A post opened over the page. It is an entry in the history, so Back closes it and the page keeps its place.
import { useLocation, useNavigate } from "react-router";
import type { Post } from "../../../contract/api/posts.ts";
import { queryClient } from "../../lib/queries.ts";
import { postQuery } from "./cache.ts";

/** The history outlives a login and the post itself, so it holds only the id. */
export interface Overlay {
  kind: "comments" | "viewer";
  postId: number;
}

export function useOverlay() {
  const { state, pathname, search } = useLocation();
  const navigate = useNavigate();
  function open(kind: Overlay["kind"], post: Post) {
    queryClient.setQueryData(postQuery(post.id).queryKey, post);
    const overlay: Overlay = { kind, postId: post.id };
    return navigate({ pathname, search }, { state: { overlay }, preventScrollReset: true });
  }
  return {
    overlay: (state?.overlay?.postId ? state.overlay : null) as Overlay | null,
    open,
    close: () => navigate(-1),
  };
}
