import { useQuery } from "@tanstack/react-query";
import { Fragment, type ReactNode, useDeferredValue, useEffect, useRef, useState } from "react";
import { preload } from "react-dom";
import type { Post } from "../../../contract/api/posts.ts";
import { FIRST_MOOD, MOODS } from "../../../contract/moods.ts";
import { t } from "../../../contract/words.ts";
import { useControls } from "../../lib/controls.ts";
import { IfOn } from "../../lib/features.tsx";
import { servedFacts } from "../../lib/hydration.ts";
import { useInView } from "../../lib/in-view.ts";
import type { Visit } from "../../lib/loader.ts";
import { headerMood, useMoodFilter } from "../../lib/mood.ts";
import { justPosted, postQuery } from "../../lib/post-cache.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { NearScreen } from "../../ui/NearScreen.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { meQuery, useMe } from "../accounts/index.ts";
import { LazyFeedAd } from "../ads/index.ts";
import { LazyFeaturedBattle } from "../battles/index.ts";
import { FEED_LABELS, FEED_NAMES, type FeedName, feedQuery, PostCard, useFeed } from "../posts/index.ts";
import { FeedMenu } from "./FeedMenu.tsx";

const FEEDS = FEED_NAMES.map((value) => ({ value, label: FEED_LABELS[value] }));
const POSTS_PER_AD = 4;
const WELL_AHEAD = { rootMargin: "2000px 0px" };

const ROW = "pt-5 empty:hidden lg:pt-7";

const featuredBattle = apiQuery("GET /api/battles", { query: { limit: 1 } });

function FeedBattle() {
  const { data: [featured] = [] } = useQuery(featuredBattle);
  // The card keeps itself current. Another battle must not take its place under a finger that is about to vote.
  const [battle, setBattle] = useState(featured);
  if (featured && !battle) setBattle(featured);
  if (!battle) return null;
  return (
    <NearScreen name="feed battle">
      <div className={ROW}>
        <LazyFeaturedBattle key={battle.id} listed={battle} />
      </div>
    </NearScreen>
  );
}

/** The ad that follows this many posts, if one does. */
function AdAfter({ posts }: { posts: number }) {
  if (posts % POSTS_PER_AD !== 0) return null;
  return (
    <IfOn feature="ads">
      <NearScreen name={`ad after ${posts}`} startsFar>
        <div className={ROW}>
          <LazyFeedAd slot={posts / POSTS_PER_AD - 1} />
        </div>
      </NearScreen>
    </IfOn>
  );
}

/** Brings the first row below the middle of the screen up to it. */
function showNextRow(rows: Element[]): string {
  const next = rows.find((row) => {
    const { top, height } = row.getBoundingClientRect();
    return height > 0 && top > window.innerHeight / 2;
  });
  next?.scrollIntoView({ block: "center" });
  return next ? t("Moving on.") : t("That's the end of the feed for now.");
}

function Rows({ posts, insert }: { posts: Post[]; insert: ReactNode }) {
  const list = useRef<HTMLDivElement>(null);
  useControls({ next: () => showNextRow([...(list.current?.children ?? [])]) });
  return (
    <div ref={list}>
      {posts.map((post, place) => (
        <Fragment key={post.id}>
          <NearScreen name={`post ${post.id}`}>
            <div className={ROW}>
              <PostCard post={post} place="feed" />
            </div>
          </NearScreen>
          {place === 0 && <FeedBattle />}
          {place === Math.min(1, posts.length - 1) && insert}
          <AdAfter posts={place + 1} />
        </Fragment>
      ))}
    </div>
  );
}

function NextPage({ list }: { list: ReturnType<typeof useFeed>["list"] }) {
  const foot = useRef<HTMLDivElement>(null);
  const isClose = useInView(foot, WELL_AHEAD);
  const { hasNextPage, isFetching, isError, fetchNextPage } = list;
  useEffect(() => {
    if (isClose && hasNextPage && !isFetching && !isError) fetchNextPage();
  }, [isClose, hasNextPage, isFetching, isError, fetchNextPage]);
  return (
    <div ref={foot} className="flex justify-center py-8 text-muted">
      {hasNextPage ? <ShowMore list={list} /> : t("You're all caught up.")}
    </div>
  );
}

/** Coming back to the feed needs every row at once, to find its place among them. */
let wasFeedShown = false;

/** The first time, one post is painted before the rest are drawn, which takes a slow phone most of a second. */
function Posts({
  posts,
  list,
  insert,
}: {
  posts: Post[];
  list: ReturnType<typeof useFeed>["list"];
  insert: ReactNode;
}) {
  // Posters are lazy, which would leave the page's largest picture until last.
  const firstPoster = servedFacts() && posts[0]?.media?.kind === "video" && posts[0].media.posterUrl;
  if (firstPoster) preload(firstPoster, { as: "image", fetchPriority: "high" });
  const isWhole = useDeferredValue(true, wasFeedShown || servedFacts() !== undefined);
  useEffect(() => {
    wasFeedShown = true;
  }, []);
  return (
    <>
      <Rows posts={isWhole ? posts : posts.slice(0, 1)} insert={isWhole && insert} />
      {isWhole && <NextPage list={list} />}
    </>
  );
}

/** What the reader has just shared leads the feed, whatever that is ranked by. */
function useOwnNewPost(): Post | undefined {
  const id = justPosted.use();
  const me = useMe();
  const { data } = useQuery({ ...postQuery(id ?? 0), enabled: id !== null });
  return data?.userId === me?.id ? data : undefined;
}

/** The header's mood is saved in the browser, so the server ranked its page without it. */
function useRankedByOwnMood(feed: FeedName, refetch: () => void): void {
  const [isOutranked] = useState(
    () => servedFacts() && feed === "for-you" && headerMood.get() !== FIRST_MOOD,
  );
  useEffect(() => {
    if (isOutranked) refetch();
  }, [isOutranked, refetch]);
}

export async function loadFeed({ queries, url: { searchParams } }: Visit) {
  const me = await queries.fetchQuery(meQuery);
  const feed = FEED_NAMES.find((name) => name === searchParams.get("feed")) ?? FEED_NAMES[0];
  const mood = MOODS.find((name) => name === searchParams.get("mood"));
  await Promise.all([
    queries.prefetchInfiniteQuery(feedQuery(me?.id, { feed, mood })),
    queries.prefetchQuery(featuredBattle),
  ]);
}

/** `children` stand after the second post, or after all that there are. */
export function Feed({ children }: { children: ReactNode }) {
  const [feed, setFeed] = useUrlChoice("feed", FEED_NAMES);
  const [mood] = useMoodFilter();
  const { list, restart } = useFeed({ feed, mood: mood === "all" ? undefined : mood });
  useRankedByOwnMood(feed, list.refetch);
  const own = useOwnNewPost();
  const leading = own && feed !== "following" && mood === "all" ? [own] : [];
  const posts = list.data && [...leading, ...list.data.filter(({ id }) => id !== leading[0]?.id)];

  const insert = (
    <NearScreen name="feed insert" startsFar>
      <div className={`${ROW} flex flex-col gap-3`}>{children}</div>
    </NearScreen>
  );
  const empty =
    feed === "following" ? (
      <EmptyState
        className="mt-5"
        sticker="compass"
        title={t("No posts yet")}
        text={t("Posts from people you follow show here.")}
      >
        <ButtonLink to="/explore?tab=people">{t("Find people")}</ButtonLink>
      </EmptyState>
    ) : (
      <EmptyState
        className="mt-5"
        sticker="clapper-board"
        title={t("No posts yet")}
        text={t("The next one could be yours.")}
      >
        <ButtonLink to="/create">{t("Create a post")}</ButtonLink>
      </EmptyState>
    );

  return (
    <section aria-label={t("Feed")} className="flex min-h-dvh flex-col">
      <div className="-mb-2.5 flex items-center gap-2 lg:-mb-3">
        <Segmented
          label={t("Feed")}
          value={feed}
          options={FEEDS}
          onChange={setFeed}
          className="me-auto max-sm:flex-1 max-sm:*:px-2"
        />
        <FeedMenu onRefresh={restart} />
      </div>
      <Loaded
        query={{ ...list, data: posts }}
        skeleton={<Skeletons count={3} className="mt-5 h-96 rounded-card" />}
        empty={empty}
      >
        {(shown) => <Posts posts={shown} list={list} insert={insert} />}
      </Loaded>
      {posts?.length === 0 && insert}
    </section>
  );
}
