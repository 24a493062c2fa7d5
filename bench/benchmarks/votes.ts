// Durable votes through HTTP, with every limit on.
import { againstNoOp, withBaseline } from "../tools/baselines.ts";
import { CONNECTIONS, castAll, openPages } from "../tools/casting.ts";
import { type Fan, prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { percentile, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const VOTERS = 100_000;
/** The baseline is too slow to take them all. */
const BASELINE_VOTERS = 10_000;
/** A vote is final, so a few voters need many battles. Three turns of this many stay within each one's budget. */
const BATTLES_FOR_FEW = 40;

type NewBattle = Awaited<ReturnType<typeof prepareBattles>>;

async function measure(site: BenchSite, newBattle: NewBattle, fans: Fan[], battles: number, target: number) {
  async function newVotes(): Promise<Buffer[]> {
    const votes = [];
    while (votes.length < battles) votes.push(votesIn(site, await newBattle(), fans));
    return votes.flat();
  }
  const turns = [await newVotes(), await newVotes(), await newVotes()];
  const p99s: number[] = [];
  async function vote(): Promise<number> {
    const stored = async () =>
      Number((await site.database.query("select count(*) from votes")).rows[0].count);
    const [votes = [], before] = [turns[p99s.length], await stored()];
    const { rate, p99Ms } = await runCleanLoad(site.origin, votes, { connections: CONNECTIONS });
    if ((await stored()) - before !== votes.length) throw new Error("Some votes were not stored.");
    p99s.push(p99Ms);
    return rate;
  }
  const { rate, baseline, share } = await againstNoOp(vote, turns[0] ?? [], CONNECTIONS);
  const [label, p99] = [`Votes from ${whole(fans.length)}`, percentile(p99s, 0.5)];
  const figure = `${label}: ${whole(rate)} a second, ${percent(share)} of the no-op's ${whole(baseline)}`;
  const verdicts = [
    report(figure, percent(target), share >= target),
    report(`${label}: p99 ${whole(p99)} ms`, "100 ms", p99 < 100),
  ];
  return { rate, isMet: verdicts.every(Boolean) };
}

export async function votes(site: BenchSite): Promise<boolean> {
  const [newBattle, fans] = [await prepareBattles(site), await seedFans(site, VOTERS)];
  const baseline = await withBaseline("vote-by-vote", [site.databaseUrl], async (origin) =>
    castAll(site, await newBattle(), fans.slice(0, BASELINE_VOTERS), origin),
  );
  console.log(`Baseline: a transaction per vote, ${whole(baseline.rate)} a second`);

  // Others vote first, so that the code is compiled as on a site that has been up for a while.
  await castAll(site, await newBattle(), await seedFans(site, BASELINE_VOTERS));
  const cold = await castAll(site, await newBattle(), fans);
  await openPages(site, fans);
  const many = await measure(site, newBattle, fans, 1, 0.4);
  const few = await measure(site, newBattle, fans.slice(0, CONNECTIONS), BATTLES_FOR_FEW, 0.5);

  const [times, coldTimes] = [many.rate / baseline.rate, cold.rate / baseline.rate];
  return [
    many.isMet,
    few.isMet,
    report(`Votes: ${times.toFixed(1)} times the baseline`, "5", times >= 5),
    report(`Cold logins: ${coldTimes.toFixed(1)} times the baseline`, "3", coldTimes >= 3),
  ].every(Boolean);
}
