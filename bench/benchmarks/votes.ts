// Durable votes through HTTP, with every limit on.
import { noOpRate, withBaseline } from "../tools/baselines.ts";
import { CONNECTIONS, castAll, openPages } from "../tools/casting.ts";
import { prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, timeTaken } from "../tools/site.ts";

const VOTERS = 100_000;
/** The baseline is too slow to take them all. */
const BASELINE_VOTERS = 10_000;

export async function votes(site: BenchSite): Promise<boolean> {
  const [newBattle, fans] = [await prepareBattles(site), await seedFans(site, VOTERS)];
  const few = fans.slice(0, BASELINE_VOTERS);
  const baseline = await withBaseline("vote-by-vote", [site.databaseUrl], async (origin) =>
    castAll(site, await newBattle(), few, origin),
  );

  // Others vote first, so that the code is compiled as on a site that has been up for a while.
  await castAll(site, await newBattle(), await seedFans(site, BASELINE_VOTERS));
  const cold = await castAll(site, await newBattle(), fans);
  await openPages(site, fans);
  const battle = await newBattle();
  const measureNoOp = () => noOpRate(votesIn(site, battle, few), CONNECTIONS);
  const noOpBefore = await measureNoOp();
  let warm = cold;
  const { cpu } = await timeTaken(site.pid, async () => {
    warm = await castAll(site, battle, fans);
  });

  // On both sides of the votes, because a shared machine's speed drifts.
  const noOp = (noOpBefore + (await measureNoOp())) / 2;
  console.log(`Baselines: a no-op ${whole(noOp)} a second, a transaction per vote ${whole(baseline.rate)}`);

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
