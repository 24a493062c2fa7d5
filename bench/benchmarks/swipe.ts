// From the key that moves a full-screen feed on to its next clip, or its next battle's two, playing.
import type { Page } from "@playwright/test";
import { percentile } from "../tools/load.ts";
import { slowDown, withPhone } from "../tools/phone.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

/** The demo's clips run out, so the swipes are spread over visits. Each begins with an empty cache. */
const VISITS = 3;
const WATCH_MS = 2_000;
/** A clip that never starts counts as this late. */
const GIVE_UP_MS = 10_000;

interface Feed {
  noun: string;
  budgetMs: number;
  swipesPerVisit: number;
  /** From Home. */
  open(page: Page): Promise<void>;
  /** Runs in the page, and gives the next screen's videos. On a slow link it may not have been listed yet. */
  findNext: string;
}

const CLIPS: Feed = {
  noun: "clip",
  budgetMs: 100,
  swipesPerVisit: 14,
  open: (page) => page.getByRole("button", { name: "Watch full screen" }).first().click(),
  findNext: `(() => {
    const place = (player) => Number.parseInt(player.style.top);
    const players = [...document.querySelectorAll("[role=dialog] [data-current]")];
    const current = players.find((player) => player.dataset.current === "true");
    return [...(players.find((player) => place(player) > place(current))?.querySelectorAll("video") ?? [])];
  })()`,
};

const BATTLES: Feed = {
  noun: "battle",
  budgetMs: 150,
  swipesPerVisit: 10,
  open: (page) => page.getByRole("link", { name: "Judge battles" }).click(),
  findNext: `[...document.querySelectorAll("[role=dialog] :has(> article:not([inert])) + * video")]`,
};

/** Milliseconds from the key to the next clip being on screen, and to its moving. */
interface Swipe {
  shown: number;
  moving: number;
}

/**
 * Runs in the page. A clip that was decoded ahead is shown by the first paint after the key, which the browser
 * times unless it takes under 16 ms. Any other is shown when it moves.
 */
const timeNextSwipe = ({ findNext }: Feed) => `window.swipeTime = new Promise((resolve) => {
  const next = ${findNext};
  let painted = 16;
  const paints = new PerformanceObserver((list) => {
    painted = list.getEntriesByName("keydown")[0]?.duration ?? painted;
  });
  paints.observe({ type: "event", durationThreshold: 16 });
  const onKey = async ({ timeStamp }) => {
    const isDecoded = next.every((video) => video.readyState >= video.HAVE_CURRENT_DATA);
    const starts = next.map((video) => new Promise((hear) => {
      video.requestVideoFrameCallback((_now, { expectedDisplayTime }) => hear(expectedDisplayTime - timeStamp));
      setTimeout(hear, ${GIVE_UP_MS}, ${GIVE_UP_MS});
    }));
    const moving = Math.max(...(await Promise.all(starts)));
    setTimeout(() => {
      paints.disconnect();
      resolve({ shown: isDecoded ? painted : moving, moving });
    }, ${WATCH_MS});
  };
  addEventListener("keydown", onKey, { once: true, capture: true });
}), null`;

async function visit(page: Page, feed: Feed, isSlow: boolean): Promise<Swipe[]> {
  await page.goto("/");
  if (isSlow) await slowDown(page);
  await feed.open(page);

  const times: Swipe[] = [];
  while (times.length < feed.swipesPerVisit) {
    const isListed = await page.evaluate(`${feed.findNext}.length > 0`);
    while (!(await page.evaluate(`${feed.findNext}.length > 0`))) await page.waitForTimeout(100);
    if (!isListed || times.length === 0) await page.waitForTimeout(WATCH_MS);
    await page.evaluate(timeNextSwipe(feed));
    await page.keyboard.press("ArrowDown");
    times.push(await page.evaluate<Swipe>("swipeTime"));
  }
  return times;
}

async function measure(origin: string, feed: Feed, isSlow: boolean): Promise<boolean> {
  const times: Swipe[] = [];
  for (let count = 0; count < VISITS; count++)
    times.push(...(await withPhone(origin, (page) => visit(page, feed, isSlow))));
  const p95 = (moment: keyof Swipe) =>
    percentile(
      times.map((time) => time[moment]),
      0.95,
    );
  const setting = isSlow ? "slow 4G and a 4× slower CPU" : "unthrottled";
  const figures = `its first frame in ${whole(p95("shown"))} ms, moving in ${whole(p95("moving"))} ms`;
  return report(
    `Swipe to the next ${feed.noun}, ${setting}, p95 of ${times.length}: ${figures}`,
    `${feed.budgetMs} ms`,
    p95("moving") <= feed.budgetMs,
  );
}

async function measureBothLinks({ origin }: BenchSite, feed: Feed): Promise<boolean> {
  const isQuick = await measure(origin, feed, false);
  return (await measure(origin, feed, true)) && isQuick;
}

export const swipe = (site: BenchSite) => measureBothLinks(site, CLIPS);
export const swipeBattles = (site: BenchSite) => measureBothLinks(site, BATTLES);
