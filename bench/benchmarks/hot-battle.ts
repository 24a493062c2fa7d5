import { noOpRate } from "../tools/baselines.ts";
import { CONNECTIONS } from "../tools/casting.ts";
import { addressOf, prepareBattles, seedFans, votesIn } from "../tools/crowd.ts";
import { httpRequest, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const GUESTS = 10_000;
const SECONDS = 6;
/** Enough to change the battle all the time, so that its shared answer never lasts. */
const VOTES_PER_SECOND = 50;

const FORMS = { data: { path: "/api/battles", target: 0.4 }, page: { path: "/battle", target: 0.25 } };

/** Guests read one battle while votes come in. */
export async function hotBattle(site: BenchSite, form: keyof typeof FORMS): Promise<boolean> {
  const { path, target } = FORMS[form];
  const { origin } = site;
  const battle = await (await prepareBattles(site))();
  const votes = votesIn(site, battle, await seedFans(site, VOTES_PER_SECOND * SECONDS));
  const reads = Array.from({ length: GUESTS }, (_, guest) =>
    httpRequest(origin, `${path}/${battle.id}`, { address: addressOf(guest) }),
  );

  const noOp = await noOpRate(reads, CONNECTIONS);
  await runCleanLoad(origin, reads, { connections: CONNECTIONS, seconds: 3 });
  const [{ rate }] = await Promise.all([
    runCleanLoad(origin, reads, { connections: CONNECTIONS, seconds: SECONDS }),
    runCleanLoad(origin, votes, { connections: 20, rate: VOTES_PER_SECOND }),
  ]);
  const figure = `Hot battle's ${form}: ${whole(rate)} a second, ${percent(rate / noOp)} of the no-op's ${whole(noOp)}`;
  return report(figure, percent(target), rate / noOp >= target);
}
