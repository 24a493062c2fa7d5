// A newcomer's first page, on a slow phone with an empty cache.
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { percentile } from "../tools/load.ts";
import { slowDown, withPhone } from "../tools/phone.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const RUNS = 3;
/** Time for late pictures, fonts and scripts to arrive, and to move things. */
const SETTLE_MS = 4_000;
const BUDGETS = { scriptKb: 220, entryKb: 170, paintSeconds: 2.5, shift: 0.05 };

/** Runs in the page. It adds up every shift, which is no less than CLS, the worst burst of them. */
const watchPaints = `
  window.vitals = { paintSeconds: 0, shift: 0 };
  const watch = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type });
  watch("largest-contentful-paint", (paint) => (vitals.paintSeconds = paint.startTime / 1000));
  watch("layout-shift", (shift) => (vitals.shift += shift.value));`;

const readEntryScripts = `[...document.scripts].map((script) => script.src)`;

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
  await page
    .getByLabel(/^Clip by/)
    .first()
    .waitFor();
  await page.waitForTimeout(SETTLE_MS);
  return {
    ...(await page.evaluate<{ paintSeconds: number; shift: number }>("vitals")),
    scriptKb: await gzippedKb(scripts),
    entryKb: await gzippedKb(await page.evaluate<string[]>(readEntryScripts)),
  };
}

async function measure(origin: string, name: string, path: string): Promise<boolean> {
  const runs: (typeof BUDGETS)[] = [];
  while (runs.length < RUNS) runs.push(await withPhone(origin, (page) => load(page, path)));

  function judge(figure: keyof typeof BUDGETS, label: string, format: (value: number) => string): boolean {
    const median = percentile(
      runs.map((run) => run[figure]),
      0.5,
    );
    return report(`${name}, ${label}: ${format(median)}`, format(BUDGETS[figure]), median <= BUDGETS[figure]);
  }
  return [
    judge("scriptKb", "JavaScript gzipped", (size) => `${whole(size)} KB`),
    judge("entryKb", "the entry alone", (size) => `${whole(size)} KB`),
    judge("paintSeconds", "LCP", (seconds) => `${seconds.toFixed(2)} s`),
    judge("shift", "CLS", (shift) => shift.toFixed(3)),
  ].every(Boolean);
}

export async function firstLoad({ origin, send }: BenchSite): Promise<boolean> {
  const [battle] = (await (await send("/api/battles?status=live&limit=1")).json()) as { id: number }[];
  if (!battle) throw new Error("The demo has no live battle.");
  const isHomeQuick = await measure(origin, "Home", "/");
  return (await measure(origin, "A battle link", `/battle/${battle.id}`)) && isHomeQuick;
}
