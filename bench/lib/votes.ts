// Durable votes through HTTP, with every limit on.
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import { noOpRate, withBaseline } from "./baselines.ts";
import { type Fan, prepareBattles, seedFans, votesIn } from "./crowd.ts";
import { httpRequest, type Load, runCleanLoad } from "./load.ts";
import { percent, report, whole } from "./report.ts";
import { type BenchSite, timeTaken } from "./site.ts";

const VOTERS = 100_000;
/** The baseline is too slow to take them all. */
const BASELINE_VOTERS = 10_000;
export const CONNECTIONS = 400;

/** Every fan votes once, and every vote that was acknowledged must be in the table. */
export async function castAll(
  site: BenchSite,
  battle: Battle,
  fans: Fan[],
  origin = site.origin,
): Promise<Load> {
  const load = await runCleanLoad(origin, votesIn(site, battle, fans), { connections: CONNECTIONS });
  const { rows } = await site.database.query("select count(*) from votes where battle_id = $1", [battle.id]);
  if (Number(rows[0].count) !== fans.length) throw new Error(`Only ${rows[0].count} votes were stored.`);
  return load;
}

/** What opening a page does to the site: it checks each login once. */
export async function openPages({ origin }: BenchSite, fans: Fan[]): Promise<void> {
  const requests = fans.map((fan) => httpRequest(origin, "/api/site", fan));
  await runCleanLoad(origin, requests, { connections: CONNECTIONS });
}

export async function votes(site: BenchSite): Promise<boolean> {
  const [newBattle, fans] = [await prepareBattles(site), await seedFans(site, VOTERS)];
  const few = fans.slice(0, BASELINE_VOTERS);
  const noOp = await noOpRate(votesIn(site, await newBattle(), few), CONNECTIONS);
  const baseline = await withBaseline("vote-by-vote", [site.databaseUrl], async (origin) =>
    castAll(site, await newBattle(), few, origin),
  );
  console.log(`Baselines: a no-op ${whole(noOp)} a second, a transaction per vote ${whole(baseline.rate)}`);

  // Others vote first, so that the code is compiled as on a site that has been up for a while.
  await castAll(site, await newBattle(), await seedFans(site, BASELINE_VOTERS));
  const cold = await castAll(site, await newBattle(), fans);
  await openPages(site, fans);
  const battle = await newBattle();
  let warm = cold;
  const { cpu } = await timeTaken(site.pid, async () => {
    warm = await castAll(site, battle, fans);
  });

  const [times, coldTimes] = [warm.rate / baseline.rate, cold.rate / baseline.rate];
  console.log(
    `Votes: ${whole(warm.rate)} a second, each taking ${whole((cpu / VOTERS) * 1e6)} µs of the site's process`,
  );
  return [
    report(`Votes: ${times.toFixed(1)} times the baseline`, "5", times >= 5),
    report(`Votes: ${percent(warm.rate / noOp)} of the no-op`, "35%", warm.rate / noOp >= 0.35),
    report(`Votes: p99 ${whole(warm.p99Ms)} ms`, "100 ms", warm.p99Ms < 100),
    report(
      `Cold logins: ${whole(cold.rate)} a second, ${coldTimes.toFixed(1)} times the baseline`,
      "3",
      coldTimes >= 3,
    ),
  ].every(Boolean);
}
