import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../tools/load.ts";
import { memoryOf } from "../tools/memory.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const RESTARTS = 3;
const SETTLE_MS = 30_000;

export async function idle(site: BenchSite): Promise<boolean> {
  const times: number[] = [];
  while (times.length < RESTARTS) times.push(await site.restart());
  const median = percentile(times, 0.5);

  // The first page loads the renderer, which then stays.
  await site.send("/");
  await sleep(SETTLE_MS);
  const memory = await memoryOf(site.pid);
  return [
    report(`Restart to ready: ${median.toFixed(1)} s`, "3 s", median <= 3),
    report(
      `Idle: ${whole(memory.total)} MB, ${whole(memory.site)} of it the site`,
      "170 MB",
      memory.total < 170,
    ),
  ].every(Boolean);
}
