import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Post } from "../../../contract/api/posts.ts";
import { patchPost, postQuery } from "../../lib/post-cache.ts";
import { useFreshness } from "../../lib/push.ts";

/** One post, fetched afresh and kept current, which also brings its count up to date in every list. */
export function usePost(id: number, known?: Post) {
  const query = useQuery({ ...postQuery(id), initialData: known, refetchOnMount: "always" });
  useFreshness(`post:${id}`);
  // After a refusal the data is stale, and writing it back would also clear the error.
  const comments = query.isFetchedAfterMount && query.isSuccess ? query.data.comments : undefined;
  useEffect(() => {
    if (comments !== undefined) patchPost(id, { comments });
  }, [id, comments]);
  return query;
}
