// A post opened over the page. It is an entry in the history, so Back closes it and the page keeps its place.
import { useLocation, useNavigate } from "react-router";
import type { Post } from "../../../contract/api/posts.ts";

export interface Overlay {
  kind: "comments" | "viewer";
  post: Post;
}

export function useOverlay() {
  const { state, pathname, search } = useLocation();
  const navigate = useNavigate();
  return {
    overlay: (state?.overlay ?? null) as Overlay | null,
    open: (kind: Overlay["kind"], post: Post) =>
      navigate({ pathname, search }, { state: { overlay: { kind, post } }, preventScrollReset: true }),
    close: () => navigate(-1),
  };
}
