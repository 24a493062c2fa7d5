// How fast lists are read, and how much slower they get when the site grows tenfold.
import { noOpRate } from "../tools/baselines.ts";
import { openPages } from "../tools/casting.ts";
import type { Fan } from "../tools/crowd.ts";
import { httpRequest, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import { growTo, RARE_WORD } from "../tools/seed-lists.ts";
import { type BenchSite, timeTaken } from "../tools/site.ts";

const [SMALL, LARGE] = [100_000, 1_000_000];
const CONNECTIONS = 16;
const MAX_GROWTH = 1.5;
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
  "Trending posts": "/api/trending/posts",
  "Trending topics": "/api/trending/hashtags",
  Leaderboard: "/api/leaderboard",
  Notifications: "/api/notifications",
  Conversations: "/api/conversations",
};

const requestsFor = ({ origin }: BenchSite, path: string, readers: Fan[]) =>
  readers.map((reader) => httpRequest(origin, path, reader));

async function rateOf(site: BenchSite, path: string, readers: Fan[], seconds: number) {
  const requests = requestsFor(site, path, readers);
  const run = (seconds: number) => runCleanLoad(site.origin, requests, { connections: CONNECTIONS, seconds });
  await run(seconds / 3);
  let load = { rate: 0, successes: 0 };
  const { cpu } = await timeTaken(site.pid, async () => {
    load = await run(seconds);
  });
  return { rate: load.rate, cpuMicroseconds: (cpu / load.successes) * 1e6 };
}

async function measureAt(site: BenchSite, posts: number) {
  const start = performance.now();
  const readers = await growTo(site, posts);
  console.log(`Grew to ${whole(posts)} posts in ${whole((performance.now() - start) / 1000)} s`);
  await openPages(site, readers);

  const noOp = await noOpRate(requestsFor(site, FEED, readers), CONNECTIONS);
  const feed = await rateOf(site, FEED, readers, 6);
  console.log(
    `Feed: ${whole(feed.rate)} a second, each taking ${whole(feed.cpuMicroseconds)} µs of the site's process; a no-op ${whole(noOp)}`,
  );
  const share = feed.rate / noOp;
  const isFast = report(`Feed at ${whole(posts)} posts: ${percent(share)} of the no-op`, "3%", share >= 0.03);

  const rates = new Map<string, number>();
  for (const [name, path] of Object.entries(LISTS))
    rates.set(name, path === FEED ? feed.rate : (await rateOf(site, path, readers, 1.5)).rate);
  return { isFast, rates };
}

export async function lists(site: BenchSite): Promise<boolean> {
  const [small, large] = [await measureAt(site, SMALL), await measureAt(site, LARGE)];
  const verdicts = [...small.rates].map(([name, before]) => {
    const after = Number(large.rates.get(name));
    const growth = before / after;
    const figure = `${name}: ${whole(before)} then ${whole(after)} a second, ${growth.toFixed(2)} times the cost`;
    return report(figure, String(MAX_GROWTH), growth <= MAX_GROWTH);
  });
  return [small.isFast, large.isFast, ...verdicts].every(Boolean);
}
