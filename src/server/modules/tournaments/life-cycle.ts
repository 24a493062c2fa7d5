// Every change to a tournament comes through here, under its lock. Its battles are locked after it.
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { type Db, now, transact } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattles } from "../battles/index.ts";
import { dropGrant } from "../media/index.ts";
import { notifyWaitingSides, type OpenMatch, pairMatch, takeStep } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { at } from "./rules/bracket.ts";
import { afterBattle, beforeBattle, type MatchStep, mayWin } from "./rules/match.ts";
import { type Final, settleStakes } from "./stakes.ts";
import { clipUse, loadTournament, type TournamentState, timingOf } from "./state.ts";

/** Opening a match takes dozens of queries, so a job opens the rest of a large round, this many at a time. */
const MATCHES_PER_CHANGE = 8;

export const advanceTournamentJob = defineJob<{ tournamentId: number }>("tournaments:advance");

/** With no final it is cancelled. */
export async function endTournament(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  final: Final | null,
  cancelledBy?: number,
) {
  const { id, members } = tournament;
  await tx
    .updateTable("tournaments")
    .set({ status: final ? "completed" : "cancelled", winnerUserId: final?.championId, endedAt: now })
    .where("id", "=", id)
    .execute();
  await settleStakes(platform, tx, tournament, final);
  for (const { userId, mediaId } of members) if (mediaId) await dropGrant(tx, clipUse(id, userId));

  const ending = final
    ? ({ event: "champion", userId: final.championId } as const)
    : ({ event: "no_champion" } as const);
  await notifyAudience(platform, tx, tournament, { ...ending, source: `end:${id}` }, { except: cancelledBy });
}

function finalOf({ bracket, matches, rounds }: TournamentState): Final | null {
  const { winnerUserId: championId, decision } = matches.find(at({ round: rounds, slot: 0 })) ?? {};
  const runnerUpId = bracket.at(-1)?.sides.find((userId) => userId !== championId);
  return championId && runnerUpId && decision ? { championId, runnerUpId, decision } : null;
}

export async function openMatches(tx: Db, tournament: TournamentState): Promise<OpenMatch[]> {
  const open: OpenMatch[] = [];
  for (const pairing of tournament.bracket) {
    const [higher, lower] = tournament.members.filter(({ userId }) => pairing.sides.includes(userId));
    if (pairing.winnerUserId || !higher || !lower) continue;
    const match = tournament.matches.find(at(pairing)) ?? (await pairMatch(tx, tournament.id, pairing));
    open.push({ tournament, match, sides: [higher, lower] });
  }
  return open;
}

/** A final that neither side may win ends the tournament with no champion. */
export async function moveMatch(
  platform: Platform,
  tx: Db,
  open: OpenMatch,
  step: Exclude<MatchStep, { kind: "wait" }>,
) {
  const { tournament, match } = open;
  const isAbandoned = step.kind === "decide" && match.round === tournament.rounds && !mayWin(step.winner);
  await (isAbandoned ? endTournament(platform, tx, tournament, null) : takeStep(platform, tx, open, step));
}

/** Only the host starts a tournament, so they are told once its first set time has passed. Returns when to look again. */
async function awaitStart(platform: Platform, tx: Db, tournament: TournamentState): Promise<Date | null> {
  const at = tournament.schedule.slice(-tournament.rounds).find((time) => time !== null);
  if (!at) return null;
  const startsAt = new Date(at);
  const { time, wakeAt } = await platform.uptime.readClock(tx);
  if (!time || time < startsAt) return wakeAt(startsAt);
  await notifyAudience(platform, tx, tournament, {
    event: "start_overdue",
    at,
    source: `overdue:${startsAt.getTime()}`,
  });
  return null;
}

/** Takes the steps that are due, and returns the tournament as it then stands, with when to look again. */
async function catchUp(
  platform: Platform,
  tx: Db,
  id: number,
  mayOpen = MATCHES_PER_CHANGE,
): Promise<{ tournament: TournamentState; runAt: Date | null }> {
  const tournament = await loadTournament(tx, id, { lock: true });
  if (tournament.status !== "running") return { tournament, runAt: null };
  const final = finalOf(tournament);
  if (final) {
    await endTournament(platform, tx, tournament, final);
    return catchUp(platform, tx, id);
  }

  const before = await platform.uptime.readClock(tx);
  if (!before.time) return { tournament, runAt: before.wakeAt(null) };
  const matches = await openMatches(tx, tournament);
  // Read again after the pairings, so that one just made is not in the future.
  const { time, wakeAt } = await platform.uptime.readClock(tx);
  if (!time) return catchUp(platform, tx, id, mayOpen);
  const battles = await viewBattles(
    tx,
    matches.flatMap(({ match }) => match.battleId ?? []),
    null,
  );
  const deadlines: number[] = [];
  let hasMoved = false;
  let opened = 0;
  for (const open of matches) {
    const { match, sides } = open;
    const battle = battles.find((candidate) => candidate.id === match.battleId);
    const step = battle
      ? afterBattle(battle, sides, match.seedDecidesAt, time)
      : beforeBattle(sides, timingOf(tournament, match), time);
    if (step.kind === "wait") {
      if (step.until) deadlines.push(step.until.getTime());
      if (!battle) await notifyWaitingSides(platform, tx, open, time);
    } else if (step.kind === "play" && opened === mayOpen) {
      deadlines.push(time.getTime());
    } else {
      await moveMatch(platform, tx, open, step);
      if (step.kind === "play") opened++;
      hasMoved = true;
    }
  }
  if (hasMoved) return catchUp(platform, tx, id, mayOpen - opened);
  return { tournament, runAt: wakeAt(deadlines.length > 0 ? new Date(Math.min(...deadlines)) : null) };
}

/** Brings a tournament up to date, sets its next deadline and tells its watchers. Safe to repeat. */
export function advanceTournament(platform: Platform, db: Db, tournamentId: number): Promise<void> {
  return transact(db, async (tx) => {
    const { tournament, runAt: nextStepAt } = await catchUp(platform, tx, tournamentId);
    const runAt = hasNotStarted(tournament.status) ? await awaitStart(platform, tx, tournament) : nextStepAt;
    if (runAt) await advanceTournamentJob.queue(tx, { tournamentId }, { runAt, key: String(tournamentId) });
    platform.push.signal(tx, `tournament:${tournamentId}`);
  });
}

/** Deadlines that have passed apply before `change`, and whatever it sets off applies after. */
export function changeTournament<T>(
  platform: Platform,
  db: Db,
  id: number,
  change: (tx: Db, tournament: TournamentState) => Promise<T>,
) {
  return transact(db, async (tx) => {
    const { tournament } = await catchUp(platform, tx, id);
    const result = await change(tx, tournament);
    await advanceTournament(platform, tx, id);
    return result;
  });
}

export async function advanceAfterBattle(platform: Platform, battleId: number): Promise<void> {
  const { db } = platform;
  const match = await db
    .selectFrom("tournamentMatches")
    .select("tournamentId")
    .where("battleId", "=", battleId)
    .executeTakeFirst();
  if (match) await advanceTournament(platform, db, match.tournamentId);
}

/** A clip that was being edited may be the one that a match is waiting for. */
export async function advanceAfterClip(platform: Platform, mediaId: number): Promise<void> {
  const { db } = platform;
  const entrants = await db
    .selectFrom("tournamentEntrants")
    .select("tournamentId")
    .where("mediaId", "=", mediaId)
    .execute();
  for (const { tournamentId } of entrants) await advanceTournament(platform, db, tournamentId);
}
