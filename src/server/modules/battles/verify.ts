import { sql } from "kysely";
import { decideVerdict, splitOfPicks } from "../../../contract/verdict.ts";
import type { Db } from "../../platform/database/index.ts";
import { verifyStakes } from "../stakes/index.ts";
import { loadJudges } from "./judges.ts";
import { loadSeats, splitsOf } from "./seats.ts";

const BATTLES_PER_READ = 200;

async function verifyTallies(db: Db): Promise<string[]> {
  const { rows } = await sql<{ entryId: number; round: number; shown: number; counted: number }>`
    select entry_id, round, coalesce(votes, 0) as shown, coalesce(counted, 0) as counted
    from tallies
    full join (
      select entry_id, round, count(*) as counted, count(*) filter (where as_guest) as guests
      from votes where void_reason is null group by entry_id, round
    ) recount using (entry_id, round)
    where coalesce(votes, 0) <> coalesce(counted, 0) or coalesce(guest_votes, 0) <> coalesce(guests, 0)
  `.execute(db);
  return rows.map(
    (row) =>
      `Entry ${row.entryId} shows ${row.shown} votes in round ${row.round} and has ${row.counted}${row.shown === row.counted ? ", but another number from guests" : ""}.`,
  );
}

async function verifyResults(db: Db): Promise<string[]> {
  const decided = await db
    .selectFrom("battles")
    .select(["id", "liveAt", "currentRound", "winnerEntryId", "hasJudges", "crowdIsJudge"])
    .where("outcome", "in", ["win", "draw"])
    .execute();

  const faults: string[] = [];
  while (decided.length > 0) {
    const battles = decided.splice(0, BATTLES_PER_READ);
    const allSeats = await loadSeats(
      db,
      battles.map(({ id }) => id),
    );
    const allJudges = await loadJudges(db, battles);
    for (const battle of battles) {
      const seats = allSeats.filter((seat) => seat.battleId === battle.id);
      const recorded = seats.find((seat) => seat.id === battle.winnerEntryId)?.side ?? "draw";
      const verdict = decideVerdict(
        splitsOf(battle, seats),
        splitOfPicks(allJudges, seats),
        battle.crowdIsJudge,
      );
      if (verdict !== recorded)
        faults.push(`Battle ${battle.id} records "${recorded}" and its votes say "${verdict}".`);
    }
  }
  return faults;
}

const unsettled = sql`select id, prize, runner_up_prize, bonus from battles where ended_at is null`;
const unsettledEntries = sql`
  select battle_id, entries.id, entry_fee from entries join battles on battles.id = battle_id where ended_at is null`;

export async function verifyBattles(db: Db): Promise<string[]> {
  return [
    ...(await verifyTallies(db)),
    ...(await verifyResults(db)),
    ...(await verifyStakes(db, unsettled, unsettledEntries)),
  ];
}
