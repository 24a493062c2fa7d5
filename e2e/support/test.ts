import { test as base, expect } from "@playwright/test";
import { seriousFaults } from "./accessibility.ts";
import { Person } from "./people.ts";
import { Site } from "./site.ts";

export { expect };

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * A served page has loaded before its code has taken over, and until then only its last tap is kept.
 * To act on it sooner, open it with `waitUntil: "commit"`.
 */
function awaitAppOnLoads(page) {
  for (const name of ["goto", "reload"]) {
    const load = page[name].bind(page);
    page[name] = async (...args) => {
      const response = await load(...args);
      if (args.at(-1)?.waitUntil !== "commit")
        await page.waitForFunction(() => window.earlyInput?.stop.signal.aborted ?? true);
      return response;
    };
  }
}

export const test = base.extend({
  /** Shared by a worker's tests, so each makes its own people and never counts on an empty site. */
  site: [
    async ({ playwright: _ }, use) => {
      const site = await Site.start();
      await use(site);
      await site.run("verify").finally(() => site.remove());
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Opens a separate browser. An uncaught error, a blocked resource or a 500 in it fails the test. */
  async openBrowser({ browser, site }, use) {
    const contexts = [];
    const faults = [];
    await use(async (device = DESKTOP, baseURL = site.url) => {
      const context = await browser.newContext({
        locale: "en-US",
        ...device,
        baseURL,
        permissions: ["clipboard-read", "clipboard-write"],
      });
      contexts.push(context);
      const page = await context.newPage();
      awaitAppOnLoads(page);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      page.on("response", (reply) => reply.status() === 500 && faults.push(`500 from ${reply.url()}`));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  /** Makes an account. With a page, that browser is signed in to it. */
  async signUp({ playwright, site }, use) {
    await use(async (name, page) =>
      Person.signUp(
        site,
        page?.request ?? (await playwright.request.newContext({ baseURL: site.url })),
        name,
      ),
    );
  },
});

/** Presses a button, and returns what it copies. The clipboard is written later, and still holds other tests' text. */
export async function copyWith(page, name) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
  await page.getByRole("button", { name, exact: true }).click();
  await expect.poll(read).not.toBe("nothing yet");
  return read();
}

/** How many records a store of the browser's database has finished writing. */
export const countKept = (page, database, store) =>
  page.evaluate(
    async ([database, store]) => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const opened = await resultOf(indexedDB.open(database));
      return resultOf(opened.transaction(store).objectStore(store).count());
    },
    [database, store],
  );

export const animationsEnd = (page) =>
  page.evaluate(() => {
    const finite = document
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    return Promise.allSettled(finite.map(({ finished }) => finished));
  });

/** No serious accessibility fault, and no sideways scrolling. */
export async function expectUsable(page) {
  await animationsEnd(page);
  expect(await seriousFaults(page)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
  ).toBe(0);
}
