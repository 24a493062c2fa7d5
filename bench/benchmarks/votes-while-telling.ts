import { castAll } from "../tools/casting.ts";
import { prepareBattles, seedFans } from "../tools/crowd.ts";
import { percentile } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, until } from "../tools/site.ts";

const AUDIENCE = 100_000;
const VOTERS = 20_000;
const PASSES = 3;

async function countTold({ database }: BenchSite): Promise<number> {
  const { rows } = await database.query("select count(*) from notifications where kind = 'vote_result'");
  return Number(rows[0].count);
}

/** Returns once the battle's other work, such as its ballot list, is done and only its news goes on. */
async function endBattle({ database }: BenchSite, battleId: number): Promise<void> {
  await database.query("update battles set round_ends_at = now() where id = $1", [battleId]);
  await database.query("select graphile_worker.add_job('battles:advance', $1)", [{ battleId }]);
  const others =
    "select from graphile_worker.jobs where run_at <= now() and task_identifier <> 'battles:fan-news'";
  await until(async () => (await database.query(others)).rowCount === 0);
}

export async function votesWhileTelling(site: BenchSite): Promise<boolean> {
  const [newBattle, audience] = [await prepareBattles(site), await seedFans(site, AUDIENCE)];
  const fans = audience.slice(0, VOTERS);
  async function measure() {
    const loads = [];
    while (loads.length < PASSES) loads.push(await castAll(site, await newBattle(), fans));
    const [rates, delays] = [loads.map(({ rate }) => rate), loads.map(({ p99Ms }) => p99Ms)];
    return { rate: percentile(rates, 0.5), p99Ms: percentile(delays, 0.5) };
  }

  const final = await newBattle();
  await castAll(site, final, audience);
  const before = await measure();

  const endedAt = performance.now();
  await endBattle(site, final.id);
  const toldAtFirst = await countTold(site);
  const during = await measure();
  const toldAtLast = await countTold(site);
  if (toldAtLast === toldAtFirst || toldAtLast === AUDIENCE)
    throw new Error("The news didn't run beside the votes.");
  await until(async () => (await countTold(site)) === AUDIENCE, 1_000);
  const seconds = (performance.now() - endedAt) / 1000;

  const [rate, p99] = [during.rate / before.rate, during.p99Ms / before.p99Ms];
  console.log(`        ${whole(AUDIENCE)} voters were told in ${whole(seconds)} s`);
  return [
    report(
      `Votes while a result is told: ${whole(during.rate)} a second, ${percent(rate)} of ${whole(before.rate)}`,
      "90%",
      rate >= 0.9,
    ),
    report(
      `Their p99: ${whole(during.p99Ms)} ms, ${p99.toFixed(2)}× ${whole(before.p99Ms)} ms`,
      "1.25×",
      p99 <= 1.25,
    ),
  ].every(Boolean);
}
