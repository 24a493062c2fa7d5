import { againstNoOp, rateOf } from "../tools/baselines.ts";
import { CONNECTIONS } from "../tools/casting.ts";
import { addressOf, prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { httpRequest, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const GUESTS = 10_000;
const SECONDS = 3;
/** Enough to change the battle all the time, so that its shared answer never lasts. */
const VOTES_PER_SECOND = 50;

const FORMS = { data: { path: "/api/battles", target: 0.6 }, page: { path: "/battle", target: 0.25 } };

/** Guests read one battle while votes come in. */
export async function hotBattle(site: BenchSite, form: keyof typeof FORMS): Promise<boolean> {
  const { path, target } = FORMS[form];
  const { origin } = site;
  const battle = await (await prepareBattles(site))();
  const votes = votesIn(site, battle, await seedFans(site, VOTES_PER_SECOND * SECONDS * 3));
  const reads = Array.from({ length: GUESTS }, (_, guest) =>
    httpRequest(origin, `${path}/${battle.id}`, { address: addressOf(guest) }),
  );

  async function readWhileVoting(): Promise<number> {
    const some = votes.splice(0, VOTES_PER_SECOND * SECONDS);
    const voting = runCleanLoad(origin, some, { connections: 20, rate: VOTES_PER_SECOND });
    return (await Promise.all([rateOf(origin, reads, CONNECTIONS, SECONDS), voting]))[0];
  }
  await rateOf(origin, reads, CONNECTIONS, SECONDS);
  const { rate, baseline, share } = await againstNoOp(readWhileVoting, reads, CONNECTIONS);
  const figure = `Hot battle's ${form}: ${whole(rate)} a second, ${percent(share)} of the no-op's ${whole(baseline)}`;
  return report(figure, percent(target), share >= target);
}
