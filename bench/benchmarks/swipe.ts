// From the key that moves the full-screen viewer on to the next clip playing.
import type { Page } from "@playwright/test";
import { percentile } from "../tools/load.ts";
import { slowDown, withPhone } from "../tools/phone.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const BUDGET_MS = 100;
/** The demo's clips run out, so the swipes are spread over visits. Each begins with an empty cache. */
const VISITS = 3;
const SWIPES_PER_VISIT = 14;
const WATCH_MS = 2_000;
/** A clip that never starts counts as this late. */
const GIVE_UP_MS = 10_000;

/** Runs in the page. On a slow link the next clip may not have been listed yet. */
const findNextClip = `(() => {
  const place = (player) => Number.parseInt(player.style.top);
  const players = [...document.querySelectorAll("[role=dialog] [data-current]")];
  const current = players.find((player) => player.dataset.current === "true");
  return players.find((player) => place(player) > place(current))?.querySelector("video");
})()`;

/** Milliseconds from the key to the next clip being on screen, and to its moving. */
interface Swipe {
  shown: number;
  moving: number;
}

/**
 * Runs in the page. A clip that was decoded ahead is shown by the first paint after the key, which the browser
 * times unless it takes under 16 ms. Any other is shown when it moves.
 */
const timeNextSwipe = `window.swipeTime = new Promise((resolve) => {
  const next = ${findNextClip};
  let painted = 16;
  const paints = new PerformanceObserver((list) => {
    painted = list.getEntriesByName("keydown")[0]?.duration ?? painted;
  });
  paints.observe({ type: "event", durationThreshold: 16 });
  const onKey = async ({ timeStamp }) => {
    const isDecoded = next.readyState >= next.HAVE_CURRENT_DATA;
    const moving = await new Promise((hear) => {
      next.requestVideoFrameCallback((_now, { expectedDisplayTime }) => hear(expectedDisplayTime - timeStamp));
      setTimeout(hear, ${GIVE_UP_MS}, ${GIVE_UP_MS});
    });
    setTimeout(() => {
      paints.disconnect();
      resolve({ shown: isDecoded ? painted : moving, moving });
    }, ${WATCH_MS});
  };
  addEventListener("keydown", onKey, { once: true, capture: true });
}), null`;

async function visit(page: Page, isSlow: boolean): Promise<Swipe[]> {
  await page.goto("/");
  if (isSlow) await slowDown(page);
  await page.getByRole("button", { name: "Watch full screen" }).first().click();

  const times: Swipe[] = [];
  while (times.length < SWIPES_PER_VISIT) {
    const isListed = await page.evaluate(`Boolean(${findNextClip})`);
    while (!(await page.evaluate(`Boolean(${findNextClip})`))) await page.waitForTimeout(100);
    if (!isListed || times.length === 0) await page.waitForTimeout(WATCH_MS);
    await page.evaluate(timeNextSwipe);
    await page.keyboard.press("ArrowDown");
    times.push(await page.evaluate<Swipe>("swipeTime"));
  }
  return times;
}

async function measure(origin: string, isSlow: boolean): Promise<boolean> {
  const times: Swipe[] = [];
  for (let count = 0; count < VISITS; count++)
    times.push(...(await withPhone(origin, (page) => visit(page, isSlow))));
  const p95 = (moment: keyof Swipe) =>
    percentile(
      times.map((time) => time[moment]),
      0.95,
    );
  const setting = isSlow ? "slow 4G and a 4× slower CPU" : "unthrottled";
  const figures = `its first frame in ${whole(p95("shown"))} ms, moving in ${whole(p95("moving"))} ms`;
  return report(
    `Swipe to the next clip, ${setting}, p95 of ${times.length}: ${figures}`,
    `${BUDGET_MS} ms`,
    p95("shown") <= BUDGET_MS,
  );
}

export async function swipe({ origin }: BenchSite): Promise<boolean> {
  const isQuick = await measure(origin, false);
  return (await measure(origin, true)) && isQuick;
}
