// How fast lists are read, and how much slower they get when the site grows tenfold.
import { shareOfNoOp } from "../tools/baselines.ts";
import { openPages } from "../tools/casting.ts";
import { type Fan, seedFans } from "../tools/crowd.ts";
import { httpRequest, percentile, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import { growTo, RARE_WORD, WORDS } from "../tools/seed-lists.ts";
import { type BenchSite, withSite } from "../tools/site.ts";

const [SMALL, LARGE] = [100_000, 1_000_000];
const CONNECTIONS = 16;
const MAX_GROWTH = 1.5;
const TURNS = 3;
const TURN_SECONDS = 0.8;
const FEED = "/api/posts?limit=20";

const LISTS = {
  "Latest feed": FEED,
  "Following feed": "/api/posts?limit=20&feed=following",
  "For You": "/api/posts/for-you?limit=20",
  "Posts with a common word": "/api/search/posts?q=dance",
  "Posts with a rare word": `/api/search/posts?q=${RARE_WORD}`,
  "Posts with two common letters": "/api/search/posts?q=da",
  "Posts with two rare letters": "/api/search/posts?q=qz",
  "People with a common name": "/api/search/users?q=maya",
  "People with a rare name": `/api/search/users?q=${RARE_WORD}`,
  "People with two letters": "/api/search/users?q=ma",
  "People with one letter": "/api/search/users?q=m",
  "Trending posts": "/api/trending/posts",
  "Trending topics": "/api/trending/hashtags",
  Leaderboard: "/api/leaderboard",
  Notifications: "/api/notifications",
  Conversations: "/api/conversations",
};

/** As shares of the no-op's rate, on the large site. */
const TARGETS: [keyof typeof LISTS, number][] = [
  ["Latest feed", 0.05],
  ["Following feed", 0.02],
  ["For You", 0.015],
  ["Posts with a common word", 0.02],
  ["Trending posts", 0.02],
  ["Trending topics", 0.02],
];

interface Size {
  site: BenchSite;
  readers: Fan[];
}

async function grow(site: BenchSite, posts: number): Promise<Size> {
  const start = performance.now();
  const readers = (await growTo(site.database, posts, (count) => seedFans(site, count))) ?? [];
  console.log(`Grew to ${whole(posts)} posts in ${whole((performance.now() - start) / 1000)} s`);
  return { site, readers };
}

const requestsFor = ({ site, readers }: Size, path: string) =>
  readers.map((reader) => httpRequest(site.origin, path, reader));

async function rateOf(size: Size, path: string, seconds: number): Promise<number> {
  const options = { connections: CONNECTIONS, seconds };
  return (await runCleanLoad(size.site.origin, requestsFor(size, path), options)).rate;
}

async function againstNoOp(size: Size, name: string, paths: string[], target: number): Promise<boolean> {
  const { origin } = size.site;
  const requests = size.readers.map((reader, index) =>
    httpRequest(origin, String(paths[index % paths.length]), reader),
  );
  const { share, rate } = await shareOfNoOp(origin, requests, CONNECTIONS);
  return report(
    `${name}: ${whole(rate)} a second, ${percent(share)} of the no-op`,
    percent(target),
    share >= target,
  );
}

async function shares(size: Size): Promise<boolean[]> {
  await openPages(size.site, size.readers);
  const verdicts = [];
  for (const [name, target] of TARGETS) verdicts.push(await againstNoOp(size, name, [LISTS[name]], target));
  const searches = WORDS.slice(0, size.readers.length).map((word) => `/api/search/posts?q=${word}`);
  return [...verdicts, await againstNoOp(size, "Posts, a different word each time", searches, 0.02)];
}

/** The two sites take turns, so that a machine that slows down slows both. */
async function growthOf(name: string, path: string, small: Size, large: Size): Promise<boolean> {
  for (const size of [small, large]) await rateOf(size, path, TURN_SECONDS);
  const growths: number[] = [];
  let rate = 0;
  while (growths.length < TURNS) {
    const before = await rateOf(small, path, TURN_SECONDS);
    rate = await rateOf(large, path, TURN_SECONDS);
    growths.push(before / rate);
  }
  const growth = percentile(growths, 0.5);
  const figure = `${name}: ${growth.toFixed(2)} times the cost, at ${whole(rate)} a second`;
  return report(figure, String(MAX_GROWTH), growth <= MAX_GROWTH);
}

export function lists(site: BenchSite): Promise<boolean> {
  const nextPort = Number(new URL(site.origin).port) + 1;
  return withSite(String(nextPort), async (second) => {
    const [small, large] = await Promise.all([grow(site, SMALL), grow(second, LARGE)]);
    const verdicts = await shares(large);
    for (const [name, path] of Object.entries(LISTS)) verdicts.push(await growthOf(name, path, small, large));
    return verdicts.every(Boolean);
  });
}
