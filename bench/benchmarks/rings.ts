// A battle of a million members' votes, searched for rings while other requests go on.
import { setTimeout as sleep } from "node:timers/promises";
import type { IntegrityReport } from "../../src/contract/api/integrity.ts";
import { prepareBattles, seedFans } from "../tools/crowd.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, exec } from "../tools/site.ts";
import { STALL_MS, whileProbing } from "../tools/stalls.ts";

const VOTES = Number(process.env.BENCH_VOTES ?? 1_000_000);
const RING = 2_000;

/** A fifth are behind carriers' addresses and a fifth are new. The ring hides all but the rhythm of its sign-ups. */
const SEED = `
  set session_replication_role = replica;
  drop index if exists users_search;
  create temporary table crowd as
    select 1000 + row_number() over (order by joined) as id, * from (
      select *, case
        when is_fake then now() - interval '3 years' + (n * 6 + random()) * interval '1 second'
        when random() < 0.2 then voted - interval '1 second'
        else now() - (1 + 700 * random()) * interval '1 day'
      end as joined
      from (
        select n, n <= ${RING} as is_fake, now() - random() ^ 2 * interval '1 hour' as voted, md5(n::text) as device,
          'browser ' || floor(400 ^ random()) as agent,
          '10.0.0.0'::inet + floor(random() * case when random() < 0.2 then 20000 else 16000000 end)::int as address
        from generate_series(1, ${VOTES}) n
      ) people
    ) people;
  insert into users (id, username, name, email, birth_date, created_at)
    select id, 'v' || n, 'V', translate(left(device, 14), '0123456789', 'ghijklmnop') || '@gmail.com', '1995-04-02', joined
    from crowd order by id;
  insert into known_devices select id, device, host(address), agent, joined from crowd order by id;
  insert into votes (battle_id, user_id, round, entry_id, vote_type, receipt, created_at, network_hash, block_hash, device_hash, agent_hash)
    select $battle, id, 1, case when is_fake or random() < 0.5 then $left else $right end, 'like', left(device, 19), voted,
      left(md5(host(address)), 16), left(md5(network(set_masklen(address, 24))::text), 16), left(device, 16), left(md5(agent), 16)
    from crowd order by voted;
  reset session_replication_role`;

/** The site's own process and the one that it searches in. */
async function searchMegabytes({ pid }: BenchSite): Promise<number> {
  const { stdout } = await exec("ps", ["-o", "rss=,comm=", "-p", String(pid), "--ppid", String(pid)]);
  const sizes = stdout.split("\n").filter((line) => !line.includes("postgres"));
  return sizes.reduce((sum, line) => sum + (Number.parseInt(line, 10) || 0), 0) / 1024;
}

export async function rings(site: BenchSite): Promise<boolean> {
  const { database, send } = site;
  const { id, entries } = await (await prepareBattles(site))();
  const [moderator] = await seedFans(site, 1);
  await database.query("update users set role = 'moderator' where id = $1", [moderator?.id]);
  const ids: Record<string, number | undefined> = { battle: id, left: entries[0]?.id, right: entries[1]?.id };
  await database.query(SEED.replace(/\$(\w+)/g, (_, name) => String(ids[name])));
  await database.query("vacuum analyze users, known_devices, votes");

  const before = await searchMegabytes(site);
  let [peak, isDone] = [before, false];
  async function watchMemory(): Promise<void> {
    for (; !isDone; await sleep(250)) peak = Math.max(peak, await searchMegabytes(site));
  }
  const watching = watchMemory();
  const { result, tookMs, slowestMs } = await whileProbing(site, async () => {
    const reply = await send(`/api/battles/${id}/integrity`, {
      headers: { cookie: String(moderator?.cookie) },
    });
    return (await reply.json()) as IntegrityReport;
  });
  isDone = true;
  await watching;

  const { rows } = await database.query(
    `select count(*) from rings, unnest(vote_ids) vote_id
     join votes on battle_id = ${id} and votes.id = vote_id join users on users.id = user_id
     where users.created_at < now() - interval '2 years'`,
  );
  const caught = Number(rows[0].count);
  console.log(
    `Listed: ${percent(caught / RING)} of the ring, and ${whole(result.suspicious - caught)} others`,
  );
  return [
    report(
      `${whole(result.votes)} votes are searched in ${(tookMs / 1000).toFixed(1)} s`,
      "30 s",
      tookMs < 30_000,
    ),
    report(`Memory that it took: ${whole(peak - before)} MB`, "500 MB", peak - before < 500),
    report(
      `The slowest other request meanwhile: ${whole(slowestMs)} ms`,
      `${STALL_MS} ms`,
      slowestMs < STALL_MS,
    ),
  ].every(Boolean);
}
