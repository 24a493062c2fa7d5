// Times every call and main page on a small site and on a large one, and lists those that cost more on the large.
import pg from "pg";
import { afterAll, expect, test } from "vitest";
import { FakeStripe } from "../../src/server/modules/payments/testing/fake-stripe.ts";
import { the } from "../../src/server/testing/access/row.ts";
import { Scene } from "../../src/server/testing/access/scene.ts";
import { ROWS } from "../../src/server/testing/access/table.ts";
import { TestSite } from "../../src/server/testing/site.ts";
import { printHead, printRow, report, whole } from "../tools/report.ts";
import { growTo } from "../tools/seed-lists.ts";
import { multiply } from "./multiply.ts";

const POSTS = Number(process.env.BENCH_POSTS ?? 1_000_000);
const COPIES = POSTS / 2_500;
const TRIES = { read: 5, write: 2 };
/** A call has grown if it takes both this many times as long and this much longer. */
const GROWN = { times: 2, ms: 10 };

const page = (call, id) => [call, { allowed: ["owner"], params: { id }, headers: { accept: "text/html" } }];
const PAGES = [
  page("GET /"),
  page("GET /battle/:id", the.battle),
  page("GET /post/:id", the.post),
  page("GET /profile/:id", the.ownerName),
  page("GET /tournaments/:id", the.tournament),
];

async function openSite() {
  const stripe = await FakeStripe.start();
  const site = await new TestSite().start({
    env: { ...stripe.env, PAID_CONTESTS: "on", METRICS_TOKEN: "a token for the scraper" },
  });
  stripe.siteUrl = site.url;
  const database = new pg.Pool({ connectionString: site.platform.databaseUrl });
  const close = () => Promise.all([database.end(), site.stop(), stripe.stop()]);
  return { site, database, close, sceneForReads: new Scene(site) };
}

/** A write uses its subject up, so each try has a scene of its own. */
async function timeOnce({ site, sceneForReads }, [call, row]) {
  const scene = call.startsWith("GET") ? sceneForReads : new Scene(site);
  const who = row.allowed.includes("owner") ? "owner" : (row.allowed.at(-1) ?? "guest");
  const request = await scene.request(call, row);
  await scene.get(who);
  const start = performance.now();
  await scene.send(who, call, request);
  return performance.now() - start;
}

/** The sites take turns, and the quickest try counts, since other work only ever adds time. */
async function compare(sites, row, tries) {
  const best = sites.map(() => Number.POSITIVE_INFINITY);
  for (let tried = 0; tried < tries; tried++)
    for (const [place, site] of sites.entries())
      best[place] = Math.min(best[place], await timeOnce(site, row));
  const [small, large] = best;
  return { call: row[0], small, large, hasGrown: large > small * GROWN.times && large > small + GROWN.ms };
}

const [small, large] = [await openSite(), await openSite()];
afterAll(() => Promise.all([small.close(), large.close()]));

test("every call", async () => {
  // Making each call once leaves rows of every kind.
  for (const row of ROWS) await timeOnce(small, row);
  await growTo(large.database, POSTS);
  const copied = await multiply(small.database, large.database, COPIES);
  console.log(
    `The large site has ${whole(POSTS)} posts, and ${whole(copied)} rows copied from the small one.`,
  );

  const results = [];
  for (const row of [...ROWS, ...PAGES]) {
    try {
      const first = await compare([small, large], row, row[0].startsWith("GET") ? TRIES.read : TRIES.write);
      const result = first.hasGrown ? await compare([small, large], row, TRIES.read) : first;
      if (result.hasGrown)
        console.log(`${row[0]} grew from ${whole(result.small)} to ${whole(result.large)} ms`);
      results.push(result);
    } catch (error) {
      expect.soft(error.message, `${row[0]} could not be timed`).toBeUndefined();
    }
  }
  results.sort((a, b) => b.large - b.small - (a.large - a.small));
  printHead(["Call", "Small site, ms", "Large site, ms"]);
  for (const { call, ...ms } of results.filter(({ hasGrown }, place) => hasGrown || place < 25))
    printRow([call, ms.small.toFixed(1), ms.large.toFixed(1)]);
  const grown = results.filter(({ hasGrown }) => hasGrown).length;
  expect(report(`Calls and pages that grew: ${grown} of ${results.length}`, "0", grown === 0)).toBe(true);
});
