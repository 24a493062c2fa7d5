import { sql } from "kysely";
import type { Criterion } from "../../contract/criteria.ts";
import { isArenaOpen } from "../../server/modules/arenas/index.ts";
import { advanceBattle } from "../../server/modules/battles/index.ts";
import { fillDesks, judgePairs } from "../../server/modules/qualifiers/index.ts";
import { addTournament, createSeries } from "../../server/modules/series/index.ts";
import {
  advanceTournament,
  createTournament,
  enterTournament,
  startTournament,
} from "../../server/modules/tournaments/index.ts";
import { type Db, transact } from "../../server/platform/database/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { EVENT, type SampleTournament, TOURNAMENTS } from "../content/tournaments.ts";
import { findClip } from "./clips.ts";
import { grantPlayMoney } from "./credits.ts";
import { addPredictions } from "./fans.ts";
import { audience, castId } from "./people.ts";
import { age } from "./stage-battle.ts";
import { castVotes } from "./votes.ts";

/** Gives each live match that has no votes yet a small crowd, and returns those matches' battles. */
async function bringCrowd(tx: Db, tournamentId: number): Promise<number[]> {
  const battles = await tx
    .selectFrom("battles")
    .select("id")
    .where((eb) => eb.and({ tournamentId, status: "live" }))
    .where(sql<boolean>`not exists (select from votes where battle_id = battles.id)`)
    .forUpdate()
    .execute();
  for (const { id } of battles) await castVotes(tx, id, [45 + ((id * 37) % 60), 42 + ((id * 53) % 65)]);
  return battles.map(({ id }) => id);
}

/** The other judges have finished, and the sample viewer has yet to begin. */
async function scoreEntries(platform: Platform, tx: Db, id: number, criteria: Criterion[]): Promise<void> {
  const viewerId = await castId(tx, "val");
  await fillDesks(platform, tx, id, ({ judgeId, userId }) =>
    judgeId === viewerId
      ? null
      : { scores: criteria.map((_, index) => 4 + ((userId * 3) % 5) + ((userId + judgeId + index) % 3)) },
  );
}

/** Enough picks for a ranking, should a visitor close it. The larger id mostly wins. */
async function pickInPairs(platform: Platform, tx: Db, id: number): Promise<void> {
  const { rows } = await sql<{ id: number }>`select id from ${audience(40)} crowd`.execute(tx);
  let picks = 0;
  await judgePairs(
    within(platform, tx),
    id,
    rows.map((fan) => fan.id),
    4,
    (userIds) => (++picks % 4 === 0 ? Math.min(...userIds) : Math.max(...userIds)),
  );
}

/** Those that have ended make way, since an event holds only so many. */
async function addToEvent(platform: Platform, tx: Db, hostId: number, tournamentId: number): Promise<void> {
  const event = await tx.selectFrom("series").select("id").where("hostId", "=", hostId).executeTakeFirst();
  const id = event?.id ?? (await createSeries(tx, hostId, EVENT));
  await sql`
    delete from series_tournaments using tournaments
    where series_id = ${id} and tournaments.id = tournament_id and ended_at is not null`.execute(tx);
  await addTournament(platform, tx, { id, tournamentId }, hostId);
}

async function stageTournament(platform: Platform, tx: Db, sample: SampleTournament): Promise<number> {
  const { terms, clips, roundsPlayed } = sample;
  const hostId = await castId(tx, sample.host);
  await grantPlayMoney(platform, tx, hostId, (terms.prize ?? 0) + (terms.runnerUpPrize ?? 0));
  const id = await createTournament(platform, tx, hostId, terms);
  await tx.insertInto("demoTournaments").values({ tournamentId: id, title: terms.title }).execute();
  if (sample.isInEvent) await addToEvent(platform, tx, hostId, id);
  const entrantIds: number[] = [];
  for (const clip of clips) {
    const { ownerId, mediaId } = await findClip(tx, clip);
    await enterTournament(platform, tx, id, ownerId, terms.onStage ? undefined : mediaId);
    entrantIds.push(ownerId);
  }
  if (roundsPlayed === undefined) return id;

  // A bracket that follows other stages has no field to predict yet.
  if (terms.stages?.length === 1) await addPredictions(tx, id, entrantIds);
  await startTournament(platform, tx, id, hostId);
  const criteria = terms.stages?.[0]?.criteria;
  if (criteria) await scoreEntries(platform, tx, id, criteria);
  if (terms.stages?.[0]?.rankedBy === "crowd") await pickInPairs(platform, tx, id);
  for (let round = 0; round < roundsPlayed; round++) {
    for (const battleId of await bringCrowd(tx, id)) {
      await age(tx, battleId, terms.roundSeconds / 60);
      await advanceBattle(platform, tx, battleId);
    }
    await advanceTournament(platform, tx, id);
  }
  return id;
}

/** Stages each sample tournament that is missing or over. Safe to repeat. */
export function renewTournaments(platform: Platform): Promise<void> {
  return transact(platform.db, async (tx) => {
    await sql`lock table demo_tournaments in exclusive mode`.execute(tx);
    const unfinished = await tx
      .selectFrom("demoTournaments")
      .innerJoin("tournaments", "tournaments.id", "demoTournaments.tournamentId")
      .select(["demoTournaments.title", "id"])
      .where("endedAt", "is", null)
      .execute();
    for (const sample of TOURNAMENTS) {
      const current = unfinished.find(({ title }) => title === sample.terms.title);
      if (!current && !(await isArenaOpen(tx, sample.terms.arena))) continue;
      await bringCrowd(tx, current?.id ?? (await stageTournament(platform, tx, sample)));
    }
  });
}
