import type { ReactNode } from "react";
import { t } from "../../../contract/words.ts";
import type { Input } from "../../lib/api.ts";
import { useIsDesktop } from "../../lib/media-query.ts";
import { usePagedList } from "../../lib/paged.ts";
import { searchPath } from "../../lib/paths.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { EmptyState } from "../../ui/States.tsx";
import { PostGrid } from "../posts/index.ts";
import { CATEGORY_CARDS } from "./categories.ts";
import { Results } from "./Results.tsx";
import { useChoices } from "./use-choices.ts";

type PostsCall = `GET /api/${"posts" | "search/posts" | "trending/posts"}`;

interface FoundPostsProps<Name extends PostsCall> {
  call: Name;
  input: Input<Name>;
  empty: ReactNode;
}

function FoundPosts<Name extends PostsCall>({ call, input, empty }: FoundPostsProps<Name>) {
  // On a phone the panels come after the grid, so a short page keeps them within reach.
  const pageSize = useIsDesktop() ? 20 : 8;
  const list = usePagedList(call as PostsCall, input as Input<PostsCall>, { pageSize });
  return <PostGrid list={list} empty={empty} skeletons={10} />;
}

function NoPosts({ q, text }: { q?: string; text: string }) {
  const { mood, setMood } = useChoices();
  const title = q ? t("No posts match") : t("No posts yet");
  if (mood !== "all") {
    return (
      <EmptyState
        sticker="magnifying-glass"
        title={title}
        text={t(
          "Nothing here is in the {mood, select, happy {happy} chill {chill} energetic {energetic} relaxed {relaxed} creative {creative} focused {focused} other {{mood}}} mood.",
          { mood },
        )}
      >
        <Button onClick={() => setMood("all")}>{t("Show every mood")}</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState sticker={q ? "magnifying-glass" : "clapper-board"} title={title} text={text}>
      {q ? (
        <ButtonLink to={searchPath(q, "people")}>{t("Search users instead")}</ButtonLink>
      ) : (
        <ButtonLink to="/create">{t("Create a post")}</ButtonLink>
      )}
    </EmptyState>
  );
}

export function PostResults() {
  const { q, tag, mood } = useChoices();
  if (q) {
    return (
      <Results title={t("Posts for “{query}”", { query: q })} clearTo="/explore">
        <FoundPosts
          call="GET /api/search/posts"
          input={{ query: { q, mood } }}
          empty={<NoPosts q={q} text={t("Try fewer words, or a hashtag.")} />}
        />
      </Results>
    );
  }
  return (
    <Results title={tag ? `#${tag}` : t("Latest posts")} clearTo={tag && "/explore"}>
      <FoundPosts
        call="GET /api/posts"
        input={{ query: { tag: tag || undefined, mood } }}
        empty={
          <NoPosts
            text={tag ? t("Be the first to use this hashtag.") : t("Be the first to share something.")}
          />
        }
      />
    </Results>
  );
}

export function TrendingResults() {
  const { category, mood } = useChoices();
  return (
    <Results
      title={
        category
          ? t("Trending in {category}", { category: CATEGORY_CARDS[category].name })
          : t("Trending now")
      }
      clearTo={category && "/explore?tab=trending"}
    >
      <FoundPosts
        call="GET /api/trending/posts"
        input={{ query: { category, mood } }}
        empty={
          <NoPosts
            text={
              category
                ? t("Posts tagged #{category} show here.", { category })
                : t("The most liked new posts show here.")
            }
          />
        }
      />
    </Results>
  );
}
