// A guest's phone with an empty cache, for the benchmarks that use the site's own pages.
import { chromium, type Page } from "@playwright/test";
import { WITHOUT_UNUSED_FEATURES } from "../../e2e/support/chromium.ts";
import { PROGRAMS } from "../../src/server/platform/programs/index.ts";

/** Lighthouse's "slow 4G", in bytes a second and milliseconds. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;

/** A demo signs its newcomers in, unless they have chosen not to be. */
const STAY_A_GUEST = `localStorage.setItem("versus:demo-persona", '{"persona":"guest"}')`;

export async function withPhone<Result>(origin: string, use: (page: Page) => Promise<Result>) {
  const browser = await chromium.launch({
    executablePath: PROGRAMS.chromium.find() ?? undefined,
    args: ["--disable-gpu", WITHOUT_UNUSED_FEATURES],
  });
  try {
    const page = await browser.newPage({
      baseURL: origin,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      isMobile: true,
      hasTouch: true,
    });
    await page.addInitScript(STAY_A_GUEST);
    return await use(page);
  } finally {
    await browser.close();
  }
}

export async function slowDown(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

export async function signIn(page: Page, url: string, { cookie }: { cookie: string }): Promise<void> {
  const pairs = cookie.split("; ").map((pair) => pair.split("="));
  await page.context().addCookies(pairs.map(([name = "", value = ""]) => ({ name, value, url })));
}
