import { useEffect, useRef } from "react";
import type { Post } from "../../../contract/api/posts.ts";
import { api } from "../../lib/api.ts";
import { useMe } from "../accounts/session.ts";

/** Scrolling past is not seeing. */
const SEEN_AFTER_MS = 700;

/** Tells For You, when a post stops being on show, how much of it was watched. Returns the listener for progress. */
export function useViewReport({ id }: Post, isOnShow: boolean): (share: number) => void {
  const isSignedIn = Boolean(useMe());
  const furthest = useRef<number>(undefined);

  useEffect(() => {
    if (!isOnShow || !isSignedIn) return;
    const since = Date.now();
    return () => {
      const completion = furthest.current;
      furthest.current = undefined;
      // A lost report costs a little ranking, and nothing that the reader should hear of.
      if (Date.now() - since >= SEEN_AFTER_MS)
        api("POST /api/posts/:id/view", { params: { id }, body: { completion } }).catch(() => {});
    };
  }, [id, isOnShow, isSignedIn]);

  return (share) => {
    furthest.current = Math.max(furthest.current ?? 0, share);
  };
}
