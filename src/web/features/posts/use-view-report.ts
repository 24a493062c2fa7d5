import type { Post } from "../../../contract/api/posts.ts";
import { urlOf } from "../../lib/api.ts";
import { useWatchReport } from "../media/index.ts";

/** Tells For You how much of a post was watched. Returns the listener for progress. */
export function useViewReport({ id }: Post, isOnShow: boolean): (share: number) => void {
  return useWatchReport(urlOf("POST /api/posts/:id/view", { params: { id } }), isOnShow);
}
