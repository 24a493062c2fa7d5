// An account that a whole crowd follows and writes to, beside an ordinary one.
import { inTurns, rateOf } from "../tools/baselines.ts";
import { type Fan, seedFans } from "../tools/crowd.ts";
import { httpRequest, runCleanLoad } from "../tools/load.ts";
import { report, whole } from "../tools/report.ts";
import type { BenchSite } from "../tools/site.ts";

const INBOX = 100_000;
const BUDGET_MS = 100;
const FOLLOWS = 1_000;

/** `groups` posts are each liked by an equal share of the crowd. */
async function inbox(
  { database, origin }: BenchSite,
  star: Fan,
  crowd: Fan[],
  groups: number,
): Promise<boolean[]> {
  await database.query(
    `with liked as (
       insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at)
       select $1, 'The final', 'happy', '{}', false, 'public', now() from generate_series(1, $3) returning id
     )
     insert into notifications (user_id, kind, actor_id, subject, source, group_key, facts, shown)
     select $1, 'like', fan, 'post:' || id, '', 'like:' || id, '{"event": "like"}', true
     from liked, unnest($2::int[]) fan order by random()`,
    [star.id, crowd.slice(0, INBOX / groups).map(({ id }) => id), groups],
  );
  await database.query("vacuum analyze notifications, posts");
  const verdicts = [];
  for (const path of ["/api/notifications", "/api/notifications/unread"]) {
    const ms = 1_000 / (await rateOf(origin, [httpRequest(origin, path, star)], 1, 2));
    const figure = `${path}, ${whole(INBOX)} in ${whole(groups)} groups: ${whole(ms)} ms`;
    verdicts.push(report(figure, `${BUDGET_MS} ms`, ms < BUDGET_MS));
  }
  return verdicts;
}

async function follows({ origin }: BenchSite, star: Fan, crowd: Fan[]): Promise<boolean> {
  const waiting = [...crowd];
  const following = (whom: (fan: Fan) => number) => async () => {
    const requests = waiting
      .splice(0, FOLLOWS)
      .map((fan) => httpRequest(origin, `/api/users/${whom(fan)}/follow`, { ...fan, body: {} }));
    return (await runCleanLoad(origin, requests, { connections: 50 })).rate;
  };
  const { rate, share } = await inTurns(
    following(() => star.id),
    following(({ id }) => id - 1),
  );
  const figure = `Follows of one account: ${whole(rate)} a second, ${share.toFixed(2)} times those of different ones`;
  return report(figure, "0.8", share >= 0.8);
}

export async function largeAccounts(site: BenchSite): Promise<boolean> {
  const [stars, crowd] = [await seedFans(site, 3), await seedFans(site, INBOX)];
  const verdicts = [];
  for (const [place, groups] of [1, 100, 20_000].entries())
    verdicts.push(...(await inbox(site, stars[place] as Fan, crowd, groups)));
  return [...verdicts, await follows(site, stars[0] as Fan, crowd)].every(Boolean);
}
