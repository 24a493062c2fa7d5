// How long a vote takes to reach every screen of a large crowd.
import { setTimeout as sleep } from "node:timers/promises";
import type { Battle } from "../../src/contract/api/battles.ts";
import { CONNECTIONS, openPages } from "../tools/casting.ts";
import { type Fan, prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { percentile, runCleanLoad } from "../tools/load.ts";
import { memoryOf } from "../tools/memory.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";
import { fillStand, sharedTime } from "../tools/stands.ts";

const SPECTATORS = 25_000;
const VOTES_PER_SECOND = 2_000;
const SECONDS = 13;
const RUNS = Number(process.env.BENCH_RUNS ?? 10);

async function run(site: BenchSite, battle: Battle, fans: Fan[]) {
  const halves = [fans.slice(0, SPECTATORS / 2), fans.slice(SPECTATORS / 2, SPECTATORS)];
  const stands = await Promise.all(
    halves.map((half) => fillStand({ origin: site.origin, battleId: battle.id, fans: half })),
  );
  const sentAt: number[] = [];
  const { rate } = await runCleanLoad(site.origin, votesIn(site, battle, fans), {
    connections: CONNECTIONS,
    rate: VOTES_PER_SECOND,
    onSuccess: (time) => sentAt.push(sharedTime(time)),
  });
  await sleep(2_000);
  const { total: megabytes } = await memoryOf(site.pid);
  const seen = await Promise.all(stands.map((leave) => leave()));

  // Each update is timed from the sending of the oldest vote that it brings.
  const delays = seen.flatMap(({ times, shownBefore }) =>
    times.map((time, index) => time - Number(sentAt[Number(shownBefore[index])])),
  );
  const behind = seen.flatMap(({ totals }) => totals).filter((total) => total !== fans.length).length;
  const p99 = percentile(delays, 0.99);
  console.log(
    `${whole(rate)} votes a second, p99 ${whole(p99)} ms, ${behind} screens behind, ${whole(megabytes)} MB`,
  );
  return { p99, megabytes, isInTime: p99 < 1_000 && behind === 0 && rate >= VOTES_PER_SECOND * 0.95 };
}

export async function spectators(site: BenchSite): Promise<boolean> {
  const [newBattle, fans] = [await prepareBattles(site), await seedFans(site, VOTES_PER_SECOND * SECONDS)];
  await openPages(site, fans);
  const runs = [];
  while (runs.length < RUNS) runs.push(await run(site, await newBattle(), fans));

  const inTime = runs.filter(({ isInTime }) => isInTime).length;
  const median = percentile(
    runs.map(({ p99 }) => p99),
    0.5,
  );
  const megabytes = Math.max(...runs.map((one) => one.megabytes));
  return [
    report(
      `Spectators: within 1 s in ${inTime} runs of ${RUNS}, with a median p99 of ${whole(median)} ms`,
      "all",
      inTime === RUNS,
    ),
    report(`Spectators: ${whole(megabytes)} MB at most`, "700 MB", megabytes < 700),
  ].every(Boolean);
}
