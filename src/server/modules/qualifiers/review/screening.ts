// A ranking that vote rings decide waits for a moderator. A later module finds the rings.
import { type Expression, sql } from "kysely";
import { REVIEW } from "../../../../contract/stakes.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { type Db, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { defineEvent, defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type Outage, postponed } from "../../../platform/uptime.ts";
import { loadTournament, notifyAudience, type TournamentState } from "../../tournaments/index.ts";
import { awaitsRanking, qualifierOf } from "../field.ts";
import { findReferees, referees } from "./referees.ts";

/** Judging has closed. Whoever listens answers with `settlePickScreening`. */
export const pickScreeningDue = defineEvent<{ tournamentId: number }>("pick screening due");

export const rankAgainJob = defineJob<{ tournamentId: number }>("qualifiers:rank-again");

const rankAgain = (tx: Db, tournamentId: number, runAt?: Date) =>
  rankAgainJob.queue(tx, { tournamentId }, { runAt, key: String(tournamentId) });

const loadScreening = (db: Db, id: number) =>
  db.selectFrom("qualifierScreenings").select("heldUntil").where("tournamentId", "=", id).executeTakeFirst();

export async function heldUntilOf(db: Db, tournament: TournamentState): Promise<Date | null> {
  return (awaitsRanking(tournament) && (await loadScreening(db, tournament.id))?.heldUntil) || null;
}

/** A query for the held rankings that this moderator may decide. */
export const heldRankings = (db: Db, moderatorId: number) =>
  db
    .selectFrom("qualifierScreenings")
    .innerJoin("tournaments", "id", "tournamentId")
    .select([
      sql<string>`'qualifier:' || id`.as("subject"),
      "title",
      "titlePhrase",
      sql<string>`'/tournaments/' || id || '/integrity'`.as("path"),
      "heldUntil",
    ])
    .where("heldUntil", "is not", null)
    .where("endedAt", "is", null)
    .where(sql<boolean>`${moderatorId} = any(${referees()}::integer[])`)
    .$narrowType<{ heldUntil: Date }>();

/** Call under the tournament's lock. From then on no pick is voided, so the ranking can be made outside it. */
export async function endHold(tx: Db, id: number): Promise<void> {
  await tx
    .updateTable("qualifierScreenings")
    .set({ heldUntil: null })
    .where("tournamentId", "=", id)
    .execute();
  await rankAgain(tx, id);
}

async function needsSearch({ settings }: Platform, db: Db, tournament: TournamentState): Promise<boolean> {
  if (settings.SUSPECT_RESULTS !== "hold" || qualifierOf(tournament).rankedBy !== "crowd") return false;
  const traced = db
    .selectFrom("qualifierPairs")
    .select("id")
    .where("tournamentId", "=", tournament.id)
    .where("networkHash", "is not", null);
  return Boolean(await traced.limit(1).executeTakeFirst());
}

function sitOutHold({ uptime }: Platform, db: Db, id: number): Promise<void> {
  return transact(db, async (tx) => {
    const heldUntil = await heldUntilOf(tx, await loadTournament(tx, id, { lock: true }));
    const { time, wakeAt } = await uptime.readClock(tx);
    if (!heldUntil || (time && time >= heldUntil)) await endHold(tx, id);
    else await rankAgain(tx, id, wakeAt(heldUntil) ?? heldUntil);
  });
}

/** Whether a closed qualifier may be ranked now. If not, a job will ask again. */
export async function passScreening(
  platform: Platform,
  db: Db,
  tournament: TournamentState,
): Promise<boolean> {
  const screening = await loadScreening(db, tournament.id);
  if (screening?.heldUntil) await sitOutHold(platform, db, tournament.id);
  if (screening) return !screening.heldUntil;
  if (!(await needsSearch(platform, db, tournament))) return true;
  await transact(db, (tx) => platform.jobs.announce(tx, pickScreeningDue, { tournamentId: tournament.id }));
  return false;
}

/** Only the first answer counts. It changes no pick, and nothing about an entrant. */
export function settlePickScreening(platform: Platform, tournamentId: number, isSuspect: boolean) {
  return transact(platform.db, async (tx) => {
    const tournament = await loadTournament(tx, tournamentId, { lock: true });
    if (!awaitsRanking(tournament) || (await loadScreening(tx, tournamentId))) return;
    const heldUntil = isSuspect ? secondsFromNow(REVIEW.disputeDays * DAY_SECONDS) : null;
    await tx.insertInto("qualifierScreenings").values({ tournamentId, heldUntil }).execute();
    await rankAgain(tx, tournamentId);
    if (!isSuspect) return;
    const named = await findReferees(tx, tournament);
    await notifyAudience(platform, tx, tournament, { event: "ranking_held" }, { named });
    platform.push.signal(tx, `tournament:${tournamentId}`);
  });
}

/** A hold's job still runs at the old deadline, and then sets itself for the new. */
export async function postponeHolds(tx: Db, outage: Outage): Promise<void> {
  await tx
    .updateTable("qualifierScreenings")
    .set((eb) => ({ heldUntil: postponed(eb.ref("heldUntil"), outage) }))
    .where("heldUntil", ">", outage.beganAt)
    .execute();
}

/** Takes up the rankings that were due by this time, since a job can run out of attempts or be discarded. */
export async function resumeRankings(db: Db, dueBy: Expression<Date>): Promise<void> {
  const stalled = await db
    .selectFrom("tournamentStages")
    .innerJoin("tournaments", "tournaments.id", "tournamentId")
    .select("tournamentId")
    .where("endedAt", "is", null)
    .where("standings", "is", null)
    .where("closedAt", "<=", dueBy)
    .execute();
  for (const { tournamentId } of stalled) await rankAgain(db, tournamentId);
}
