// From the host's Start to 64 live matches.
import type { Tournament } from "../../src/contract/api/tournaments.ts";
import { seedFans } from "../tools/crowd.ts";
import { report, whole } from "../tools/report.ts";
import { type BenchSite, posting, until } from "../tools/site.ts";

const ENTRANTS = 128;
const RUNS = 5;

async function timeStart(site: BenchSite, format: string): Promise<number> {
  const { send, database } = site;
  const terms = { title: "The open", arena: "dance", size: ENTRANTS, stages: [{ format }] };
  const { id } = (await (await send("/api/tournaments", posting(terms))).json()) as Tournament;
  await database.query(
    `with clips as (
       insert into media (owner_id, kind, status, width, height, duration_seconds)
       select unnest($2::int[]), 'video', 'ready', 180, 320, 5 returning id, owner_id
     )
     insert into tournament_entrants (tournament_id, user_id, state, media_id)
     select $1, owner_id, 'entered', id from clips`,
    [id, (await seedFans(site, ENTRANTS)).map((fan) => fan.id)],
  );
  const began = performance.now();
  const { matches } = (await (await send(`/api/tournaments/${id}/start`, posting({}))).json()) as Tournament;
  const took = performance.now() - began;
  const live = matches.filter(({ battleStatus }) => battleStatus === "live").length;
  if (live !== ENTRANTS / 2) throw new Error(`Only ${live} matches are live.`);
  // Its news is still being sent, which would slow the next run.
  await until(
    async () =>
      (await database.query("select from graphile_worker.jobs where run_at <= now()")).rowCount === 0,
  );
  return took;
}

export async function roundOpening(site: BenchSite): Promise<boolean> {
  const met: boolean[] = [];
  for (const format of ["knockout", "swiss", "groups"]) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeStart(site, format));
    const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0;
    met.push(
      report(`A round of ${ENTRANTS}, ${format}: opens in ${whole(median)} ms`, "1,000 ms", median < 1_000),
    );
  }
  return met.every(Boolean);
}
