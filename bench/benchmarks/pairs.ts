// A qualifier of 2,000 entries: its pairs dealt and stored through HTTP, and then 100,000 of them ranked.
import type { Tournament } from "../../src/contract/api/tournaments.ts";
import { againstNoOp, TURNS } from "../tools/baselines.ts";
import { CONNECTIONS, openPages } from "../tools/casting.ts";
import { type Fan, seedFans } from "../tools/crowd.ts";
import { httpRequest, runCleanLoad } from "../tools/load.ts";
import { percent, report, whole } from "../tools/report.ts";
import { type BenchSite, posting, until } from "../tools/site.ts";
import { STALL_MS, whileProbing } from "../tools/stalls.ts";

const ENTRIES = 2_000;
const VOTERS = 10_000;
const ROUNDS_PER_TURN = 3;
/** The first isn't timed, so that the code is compiled as on a site that has been up for a while. */
const ROUNDS = 1 + TURNS * ROUNDS_PER_TURN;

async function openQualifier(site: BenchSite): Promise<number> {
  const { send, database } = site;
  const stages = [{ format: "qualifier", rankedBy: "crowd", advance: 16 }, { format: "knockout" }];
  const terms = { title: "Wildcards", arena: "dance", size: ENTRIES, stages };
  const { id } = (await (await send("/api/tournaments", posting(terms))).json()) as Tournament;
  await database.query(
    `with clips as (
       insert into media (owner_id, kind, status, width, height, duration_seconds)
       select unnest($2::int[]), 'video', 'ready', 720, 1280, 30 returning id, owner_id
     ), files as (
       insert into media_files (media_id, name, role, bytes, width, height)
       select id, name, role, 1000000, width, width * 16 / 9 from clips,
         (values ('360.mp4', 'rendition', 360), ('720.mp4', 'rendition', 720), ('poster.jpg', 'poster', null)) file (name, role, width)
     )
     insert into tournament_entrants (tournament_id, user_id, state, media_id, qualifier_media_id)
     select $1, owner_id, 'entered', id, id from clips`,
    [id, (await seedFans(site, ENTRIES)).map((fan) => fan.id)],
  );
  await send(`/api/tournaments/${id}/start`, posting({}));
  await database.query("analyze");
  return id;
}

/** Every fan is dealt a pair, and then every fan answers. Mostly the higher id wins, so that there is an order to find. */
async function playRound({ origin, database }: BenchSite, id: number, fans: Fan[]) {
  const [path, options] = [`/api/tournaments/${id}/pair`, { connections: CONNECTIONS }];
  const asks = fans.map((fan) => httpRequest(origin, path, fan));
  const dealt = await runCleanLoad(origin, asks, options);
  const { rows } = await database.query(
    `select voter_id, id, case when random() < 0.8 then greatest(first_id, second_id) else least(first_id, second_id) end as pick
     from qualifier_pairs where winner_id is null`,
  );
  const bodies = new Map(rows.map((row) => [row.voter_id, { id: row.id, winnerUserId: row.pick }]));
  const answers = fans.map((fan) => httpRequest(origin, path, { ...fan, body: bodies.get(fan.id) }));
  const stored = await runCleanLoad(origin, answers, options);
  return { answers, dealing: fans.length / dealt.rate, storing: fans.length / stored.rate };
}

const timeRanking = (site: BenchSite, id: number) =>
  whileProbing(site, async () => {
    await site.send(`/api/tournaments/${id}/qualifier/close`, posting({}));
    await until(async () => (await site.database.query("select from qualifier_records")).rowCount === 1, 20);
  });

export async function pairs(site: BenchSite): Promise<boolean> {
  const [id, fans] = [await openQualifier(site), await seedFans(site, VOTERS)];
  await openPages(site, fans);
  const { answers } = await playRound(site, id, fans);
  const rateOf = (took: number) => (VOTERS * ROUNDS_PER_TURN) / took;
  const secondsByRate = new Map<number, { dealing: number; storing: number }>();
  async function playTurn(): Promise<number> {
    const seconds = { dealing: 0, storing: 0 };
    for (let round = 0; round < ROUNDS_PER_TURN; round++) {
      const { dealing, storing } = await playRound(site, id, fans);
      seconds.dealing += dealing;
      seconds.storing += storing;
    }
    const rate = rateOf(seconds.dealing + seconds.storing);
    secondsByRate.set(rate, seconds);
    return rate;
  }
  const { rate, baseline: noOp } = await againstNoOp(playTurn, answers, CONNECTIONS);
  const seconds = secondsByRate.get(rate) ?? { dealing: Infinity, storing: Infinity };
  const { rows } = await site.database.query("select count(receipt) from qualifier_pairs");
  if (Number(rows[0].count) !== VOTERS * ROUNDS) throw new Error(`Only ${rows[0].count} picks were stored.`);

  const share = (took: number) =>
    `${whole(rateOf(took))} a second, ${percent(rateOf(took) / noOp)} of the no-op`;
  console.log(`Baseline: a no-op ${whole(noOp)} a second`);
  console.log(
    `Pairs dealt and then stored, which is two requests: ${share(seconds.dealing + seconds.storing)}`,
  );
  const { tookMs, slowestMs } = await timeRanking(site, id);
  return [
    report(`Pairs dealt: ${share(seconds.dealing)}`, "10%", rateOf(seconds.dealing) >= noOp / 10),
    report(`Picks stored: ${share(seconds.storing)}`, "10%", rateOf(seconds.storing) >= noOp / 10),
    report(
      `${whole(VOTERS * ROUNDS)} picks: from the close to the signed record ${whole(tookMs)} ms`,
      "2,000 ms",
      tookMs < 2_000,
    ),
    report(
      `The slowest other request meanwhile: ${whole(slowestMs)} ms`,
      `${STALL_MS} ms`,
      slowestMs < STALL_MS,
    ),
  ].every(Boolean);
}
