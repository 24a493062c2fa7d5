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

/** Runs in the page. A clip that was loaded ahead already shows a still, so this waits for one that moves. */
const timeNextSwipe = `window.swipeTime = new Promise((resolve) => {
  const next = ${findNextClip};
  const onKey = ({ timeStamp }) => {
    next.requestVideoFrameCallback((_now, { expectedDisplayTime }) => resolve(expectedDisplayTime - timeStamp));
    setTimeout(resolve, ${GIVE_UP_MS}, ${GIVE_UP_MS});
  };
  addEventListener("keydown", onKey, { once: true, capture: true });
}), null`;

async function visit(page: Page, isSlow: boolean): Promise<number[]> {
  await page.goto("/");
  if (isSlow) await slowDown(page);
  await page.getByRole("button", { name: "Watch full screen" }).first().click();

  const times: number[] = [];
  while (times.length < SWIPES_PER_VISIT) {
    while (!(await page.evaluate(`Boolean(${findNextClip})`))) await page.waitForTimeout(100);
    await page.waitForTimeout(WATCH_MS);
    await page.evaluate(timeNextSwipe);
    await page.keyboard.press("ArrowDown");
    times.push(await page.evaluate<number>("swipeTime"));
  }
  return times;
}

async function measure(origin: string, isSlow: boolean): Promise<boolean> {
  const times: number[] = [];
  for (let count = 0; count < VISITS; count++)
    times.push(...(await withPhone(origin, (page) => visit(page, isSlow))));
  const [median, p95] = [percentile(times, 0.5), percentile(times, 0.95)];
  const setting = isSlow ? "slow 4G and a 4× slower CPU" : "unthrottled";
  const figures = `p95 ${whole(p95)} ms, median ${whole(median)} ms, over ${times.length} swipes`;
  return report(`Swipe to the next clip, ${setting}: ${figures}`, `p95 ${BUDGET_MS} ms`, p95 <= BUDGET_MS);
}

export async function swipe({ origin }: BenchSite): Promise<boolean> {
  const isQuick = await measure(origin, false);
  return (await measure(origin, true)) && isQuick;
}
