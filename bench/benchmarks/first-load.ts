// A newcomer's first page, on a slow phone with an empty cache.

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import { seedFans } from "../tools/crowd.ts";
import { percentile } from "../tools/load.ts";
import { signIn, slowDown, withPhone } from "../tools/phone.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const RUNS = 3;
/** Time for late pictures, fonts and scripts to arrive, and to move things. */
const SETTLE_MS = 4_000;
const BUDGETS = { scriptKb: 150, paintSeconds: 2.5, movingSeconds: 2.5, shift: 0.05 };
/** Home also loads the battle in its feed. */
const HOME_BUDGETS = { ...BUDGETS, scriptKb: 220 };
const VOTE_SECONDS = 1.5;

/** Runs in the page. It adds up every shift, which is no less than CLS, the worst burst of them. */
const watchPaints = `
  window.vitals = { paintSeconds: 0, shift: 0 };
  const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  watch("largest-contentful-paint", (paint) => (vitals.paintSeconds = paint.startTime / 1000));
  watch("layout-shift", (shift) => (vitals.shift += shift.value));
  window.moving = new Promise((resolve) => addEventListener("playing", resolve, true))
    .then(() => (vitals.movingSeconds = performance.now() / 1000));`;

/** Runs in the page. It taps a vote button in the first frame that shows one, and notes the reply. */
const voteAtOnce = `
  const send = fetch;
  window.counted = new Promise((resolve) => {
    window.fetch = async (url, request) => {
      const reply = await send(url, request);
      if (url === "/api/battles/vote" && reply.ok) resolve(performance.now() / 1000);
      return reply;
    };
  });
  (function tap() {
    const button = document.querySelector("button[aria-label^='Vote '][aria-disabled=false]");
    if (button?.checkVisibility()) setTimeout(() => button.click());
    else requestAnimationFrame(tap);
  })();`;

async function gzippedKb(urls: string[]): Promise<number> {
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
}

async function load(page: Page, path: string): Promise<typeof BUDGETS> {
  const scripts: string[] = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await page.addInitScript(watchPaints);
  await slowDown(page);
  await page.goto(path);
  await page.evaluate("moving");
  await page.waitForTimeout(SETTLE_MS);
  return {
    ...(await page.evaluate<Omit<typeof BUDGETS, "scriptKb">>("vitals")),
    scriptKb: await gzippedKb(scripts),
  };
}

async function measure(origin: string, name: string, path: string, budgets = BUDGETS): Promise<boolean> {
  const runs: (typeof BUDGETS)[] = [];
  while (runs.length < RUNS) runs.push(await withPhone(origin, (page) => load(page, path)));

  function judge(figure: keyof typeof BUDGETS, label: string, format: (value: number) => string): boolean {
    const median = percentile(
      runs.map((run) => run[figure]),
      0.5,
    );
    return report(`${name}, ${label}: ${format(median)}`, format(budgets[figure]), median <= budgets[figure]);
  }
  return [
    judge("scriptKb", "JavaScript gzipped", (size) => `${whole(size)} KB`),
    judge("paintSeconds", "LCP", (seconds) => `${seconds.toFixed(2)} s`),
    judge("movingSeconds", "a clip moving", (seconds) => `${seconds.toFixed(2)} s`),
    judge("shift", "CLS", (shift) => shift.toFixed(3)),
  ].every(Boolean);
}

async function timeVote(site: BenchSite, path: string): Promise<boolean> {
  const times: number[] = [];
  for (const fan of await seedFans(site, RUNS)) {
    const time = await withPhone(site.origin, async (page) => {
      await signIn(page, site.origin, fan);
      await page.addInitScript(voteAtOnce);
      await slowDown(page);
      await page.goto(path, { waitUntil: "commit" });
      return page.evaluate<number>("counted");
    });
    times.push(time);
  }
  const median = percentile(times, 0.5);
  return report(
    `A battle link, to a counted vote: ${median.toFixed(2)} s`,
    `${VOTE_SECONDS} s`,
    median <= VOTE_SECONDS,
  );
}

export async function firstLoad(site: BenchSite): Promise<boolean> {
  const live = (await (await site.send("/api/battles?status=live")).json()) as Battle[];
  const battle = live.find(({ requireWatching, streamed }) => !requireWatching && !streamed);
  if (!battle) throw new Error("The demo has no live battle.");
  const path = `/battle/${battle.id}`;
  return [
    await measure(site.origin, "Home", "/", HOME_BUDGETS),
    await measure(site.origin, "A battle link", path),
    await timeVote(site, path),
  ].every(Boolean);
}
