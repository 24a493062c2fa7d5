import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Post } from "../../../contract/api/posts.ts";
import { hiddenPosts } from "../../lib/post-cache.ts";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { PostTile } from "./PostTile.tsx";

interface PostGridProps {
  list: UseInfiniteQueryResult<Post[]>;
  empty: ReactNode;
  /** How many blank tiles show while it loads. */
  skeletons?: number;
}

/** A list of posts from `usePagedList`, as tiles. */
export function PostGrid({ list, empty, skeletons = 4 }: PostGridProps) {
  const hidden = hiddenPosts.use();
  return (
    <>
      <div className="@container grid grid-cols-2 gap-2 sm:grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] sm:gap-3">
        <Loaded
          query={list}
          skeleton={<Skeletons count={skeletons} className="aspect-[4/5] rounded-thumb" />}
          empty={<div className="col-span-full">{empty}</div>}
        >
          {(posts) =>
            posts
              .filter(({ id }) => hidden[id] !== "deleted")
              .map((post) => <PostTile key={post.id} post={post} />)
          }
        </Loaded>
      </div>
      <ShowMore list={list} />
    </>
  );
}
