// Interaction to Next Paint on each main screen: the slowest answer to a tap, for a member on the slow phone.
import type { Page } from "@playwright/test";
import { seedFans } from "../tools/crowd.ts";
import { percentile } from "../tools/load.ts";
import { signIn, slowDown, withPhone } from "../tools/phone.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const RUNS = 3;
const TAPS = 6;
const BUDGET_MS = 200;
const SETTLE_MS = 700;

/** Runs in the page. The browser reports no event that took under 16 ms. */
const watchTaps = `
  window.slowest = { ms: 16, name: "" };
  new PerformanceObserver((list) => {
    for (const { duration, interactionId } of list.getEntries())
      if (interactionId && duration > slowest.ms) slowest = { ms: duration, name: window.tapped };
  }).observe({ type: "event", durationThreshold: 16 });`;

/** Runs in the page. Of the controls on its first screen that nothing covers, it finds the one this far through. */
const findControl = (share: number) => `(() => {
  const controls = [...document.querySelectorAll("main :is(button, [role=tab], a[href^='/'])")].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? [{ control, middle }] : [];
  });
  const found = controls[Math.floor(controls.length * ${share})];
  window.tapped = found?.control.ariaLabel || found?.control.innerText.split("\\n")[0];
  return found?.middle;
})()`;

async function tapAround(page: Page, path: string) {
  await page.addInitScript(watchTaps);
  await page.goto(path);
  await page.waitForTimeout(3 * SETTLE_MS);
  await slowDown(page);
  const start = page.url();
  for (let tapped = 0; tapped < TAPS; tapped++) {
    const find = () => page.evaluate<[number, number] | undefined>(findControl(tapped / TAPS));
    // A dialog whose code came late has opened since the last tap was left.
    if (!(await find())) await page.keyboard.press("Escape").then(() => page.waitForTimeout(SETTLE_MS));
    const middle = await find();
    if (!middle) throw new Error(`${path} has nothing to tap.`);
    await page.touchscreen.tap(...middle);
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(`window.tapped = "leaving " + tapped`);
    if (await page.getByRole("dialog").or(page.getByRole("menu")).count())
      await page.keyboard.press("Escape");
    else if (page.url() !== start) await page.goBack();
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate("scrollTo(0, 0)");
  }
  return page.evaluate<{ ms: number; name: string }>("slowest");
}

export async function taps(site: BenchSite): Promise<boolean> {
  const firstOf = async (path: string) =>
    ((await (await site.send(path)).json()) as Record<string, unknown>[])[0];
  const screens = {
    Home: "/",
    Arena: "/arena",
    "A battle": `/battle/${(await firstOf("/api/battles?status=live"))?.id}`,
    "A tournament": `/tournaments/${(await firstOf("/api/tournaments"))?.id}`,
    "A profile": `/profile/${(await firstOf("/api/search/users?q=a"))?.username}`,
    Explore: "/explore",
  };
  const verdicts = [];
  for (const [name, path] of Object.entries(screens)) {
    const runs = [];
    for (const fan of await seedFans(site, RUNS))
      runs.push(
        await withPhone(site.origin, (page) =>
          signIn(page, site.origin, fan).then(() => tapAround(page, path)),
        ),
      );
    const median = percentile(
      runs.map(({ ms }) => ms),
      0.5,
    );
    const slowest = runs.find(({ ms }) => ms === median)?.name;
    verdicts.push(
      report(`INP, ${name}: ${whole(median)} ms (${slowest})`, `${BUDGET_MS} ms`, median < BUDGET_MS),
    );
  }
  return verdicts.every(Boolean);
}
