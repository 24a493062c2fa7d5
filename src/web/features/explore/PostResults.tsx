import type { ReactNode } from "react";
import type { Input } from "../../lib/api.ts";
import { useIsDesktop } from "../../lib/media-query.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { POST_GRID, PostTiles } from "../posts/PostTile.tsx";
import { CATEGORY_CARDS } from "./categories.ts";
import { searchPath } from "./paths.ts";
import { Results, withoutRepeats } from "./Results.tsx";
import { useChoices } from "./use-choices.ts";

type PostsCall = `GET /api/${"posts" | "search/posts" | "trending/posts"}`;

interface PostGridProps<Name extends PostsCall> {
  call: Name;
  input: Input<Name>;
  empty: ReactNode;
}

function PostGrid<Name extends PostsCall>({ call, input, empty }: PostGridProps<Name>) {
  // On a phone the panels come after the grid, so a short page keeps them within reach.
  const pageSize = useIsDesktop() ? 20 : 8;
  const by = call === "GET /api/posts" ? "before" : "offset";
  const list = usePagedList(call as PostsCall, input as Input<PostsCall>, { pageSize, by });
  return (
    <>
      <div className={POST_GRID}>
        <Loaded
          query={list}
          skeleton={<Skeletons count={10} className="aspect-[4/5] rounded-thumb" />}
          empty={<div className="col-span-full">{empty}</div>}
        >
          {(posts) => <PostTiles posts={withoutRepeats(posts)} />}
        </Loaded>
      </div>
      <ShowMore list={list} />
    </>
  );
}

function NoPosts({ q, text }: { q?: string; text: string }) {
  const { mood, setMood } = useChoices();
  const title = q ? "No posts match" : "No posts yet";
  if (mood !== "all") {
    return (
      <EmptyState sticker="magnifying-glass" title={title} text={`Nothing here is in the ${mood} mood.`}>
        <Button onClick={() => setMood("all")}>Show every mood</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState sticker={q ? "magnifying-glass" : "clapper-board"} title={title} text={text}>
      {q ? (
        <ButtonLink to={searchPath(q, "people")}>Search users instead</ButtonLink>
      ) : (
        <ButtonLink to="/create">Create a post</ButtonLink>
      )}
    </EmptyState>
  );
}

export function PostResults() {
  const { q, tag, mood } = useChoices();
  if (q) {
    return (
      <Results title={`Posts for “${q}”`} clearTo="/explore">
        <PostGrid
          call="GET /api/search/posts"
          input={{ query: { q, mood } }}
          empty={<NoPosts q={q} text="Try fewer words, or a hashtag." />}
        />
      </Results>
    );
  }
  return (
    <Results title={tag ? `#${tag}` : "Latest posts"} clearTo={tag && "/explore"}>
      <PostGrid
        call="GET /api/posts"
        input={{ query: { tag: tag || undefined, mood } }}
        empty={
          <NoPosts text={tag ? "Be the first to use this hashtag." : "Be the first to share something."} />
        }
      />
    </Results>
  );
}

export function TrendingResults() {
  const { category, mood } = useChoices();
  return (
    <Results
      title={category ? `Trending in ${CATEGORY_CARDS[category].name}` : "Trending now"}
      clearTo={category && "/explore?tab=trending"}
    >
      <PostGrid
        call="GET /api/trending/posts"
        input={{ query: { category, mood } }}
        empty={
          <NoPosts
            text={category ? `Posts tagged #${category} show here.` : "The most liked new posts show here."}
          />
        }
      />
    </Results>
  );
}
