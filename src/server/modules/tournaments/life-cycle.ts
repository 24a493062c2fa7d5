// Every change to a tournament comes through here, under its lock. Its battles are locked after it.
import { hasNotStarted, OVERDUE_DAYS, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { defineEvent, defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattles } from "../battles/index.ts";
import { notifyWaitingSides } from "./match-news.ts";
import { abandon, openMatches, playMatches, takeStep } from "./matches.ts";
import { notifyAudience } from "./news.ts";
import { countUnjudged } from "./qualifier-judging.ts";
import { endPause } from "./resuming.ts";
import { afterBattle, beforeBattle, beforeStage } from "./rules/match.ts";
import { beginTournament, closeStage, endJudging, fieldOf } from "./stages.ts";
import {
  isPlaying,
  isQualifier,
  latestTime,
  loadTournament,
  type OpenMatch,
  qualifierTimes,
  startOfRound,
  type TournamentState,
  timingOf,
} from "./state.ts";

export const advanceTournamentJob = defineJob<{ tournamentId: number }>("tournaments:advance");

/** A tournament that has started or ended may have changed. */
export const tournamentAdvanced = defineEvent<{ tournamentId: number }>("tournament advanced");

/** Either something changed, or nothing will before `until`. */
type Progress = { moved: true } | { moved: false; until: Date | null };

const MOVED: Progress = { moved: true };
const waitUntil = (until: Date | null): Progress => ({ moved: false, until });

/** A qualifier starts as its entries close, if nobody waits for an answer. Otherwise the host is told that it is time. */
async function awaitStart(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  time: Date,
): Promise<Progress> {
  const { stage, members } = tournament;
  const times = isQualifier(stage)
    ? [startOfRound(stage, 1)]
    : stage.rounds.map((_, index) => startOfRound(stage, index + 1));
  const at = times.find((each) => each !== null);
  if (!at) return waitUntil(null);
  if (time < new Date(at)) return waitUntil(new Date(at));

  const isReady =
    members.filter(isPlaying).length >= TOURNAMENT_LIMITS.minSize &&
    members.every(({ state }) => state !== "applied");
  if (isQualifier(stage) && isReady) {
    await beginTournament(platform, tx, tournament, fieldOf(tournament));
    return MOVED;
  }
  const news = isQualifier(stage)
    ? ({ event: "entries_await_host" } as const)
    : ({ event: "start_overdue", at } as const);
  await notifyAudience(platform, tx, tournament, { ...news, source: `overdue:${Date.parse(at)}` });
  return waitUntil(null);
}

async function awaitJudging(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  time: Date,
): Promise<Progress> {
  const { stage, outageSeconds } = tournament;
  if (stage.closedAt) return waitUntil(null);
  const closesAt = qualifierTimes(stage).closesAt ?? latestTime(tournament);
  if (time < closesAt) return waitUntil(closesAt);
  if ((await countUnjudged(tx, tournament)) === 0) {
    await endJudging(platform, tx, tournament);
    return MOVED;
  }
  // Or judges who never come would hold the entrants' fees for ever.
  const lapsesAt = new Date(closesAt.getTime() + OVERDUE_DAYS * DAY_MS + outageSeconds * 1000);
  if (time >= lapsesAt) {
    await abandon(platform, tx, tournament);
    return MOVED;
  }
  await notifyAudience(platform, tx, tournament, {
    event: "judging_overdue",
    source: `unjudged:${closesAt.getTime()}`,
  });
  return waitUntil(lapsesAt);
}

async function moveMatches(platform: Platform, tx: Db, tournament: TournamentState): Promise<Progress> {
  const { stage } = tournament;
  const matches = await openMatches(platform, tx, tournament);
  if (stage.pairings.every(({ isDecided }) => isDecided)) {
    await closeStage(platform, tx, tournament);
    return MOVED;
  }
  // Read after the pairings, so that one just made is not in the future.
  const { time } = await platform.uptime.readClock(tx);
  if (!time) return MOVED;
  const battles = await viewBattles(
    tx,
    matches.flatMap(({ match }) => match.battleId ?? []),
    null,
  );
  const deadlines: number[] = [];
  const due: OpenMatch[] = [];
  let moved = false;
  for (const open of matches) {
    const { match, sides } = open;
    const battle = battles.find((candidate) => candidate.id === match.battleId);
    const step = battle
      ? afterBattle(battle, sides, match.seedDecidesAt, time)
      : (open.onStage ? beforeStage : beforeBattle)(sides, timingOf(tournament, stage, match), time);
    if (step.kind === "wait") {
      if (step.until) deadlines.push(step.until.getTime());
      if (!battle && !open.onStage) await notifyWaitingSides(platform, tx, open, time);
    } else if (step.kind === "play") {
      due.push(open);
    } else {
      const hasEnded = await takeStep(platform, tx, { ...open, battle }, step);
      if (hasEnded) return MOVED;
      moved = true;
    }
  }
  if (due.length > 0) await playMatches(platform, tx, tournament, due);
  if (moved || due.length > 0) return MOVED;
  return waitUntil(deadlines.length > 0 ? new Date(Math.min(...deadlines)) : null);
}

/** Only battles that end move anything. */
async function sitOutPause(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  pausedAt: Date,
  time: Date,
): Promise<Progress> {
  const endsAt = new Date(pausedAt.getTime() + TOURNAMENT_LIMITS.pauseDays * DAY_MS);
  if (endsAt <= time) {
    await endPause(platform, tx, tournament, pausedAt);
    return MOVED;
  }
  const played = (await openMatches(platform, tx, tournament)).filter(({ match }) => match.battleId);
  const battles = await viewBattles(
    tx,
    played.flatMap(({ match }) => match.battleId ?? []),
    null,
  );
  for (const open of played) {
    const battle = battles.find(({ id, status }) => id === open.match.battleId && status === "completed");
    const step = battle && afterBattle(battle, open.sides, null, time);
    if (step?.kind !== "decide") continue;
    await takeStep(platform, tx, { ...open, battle }, step);
    return MOVED;
  }
  return waitUntil(endsAt);
}

function takeDueSteps(platform: Platform, tx: Db, tournament: TournamentState, time: Date) {
  if (tournament.pausedAt) return sitOutPause(platform, tx, tournament, tournament.pausedAt, time);
  if (hasNotStarted(tournament.status)) return awaitStart(platform, tx, tournament, time);
  if (isQualifier(tournament.stage)) return awaitJudging(platform, tx, tournament, time);
  return moveMatches(platform, tx, tournament);
}

/** Takes the steps that are due, and returns the tournament as it then stands, with when to look again. */
async function catchUp(
  platform: Platform,
  tx: Db,
  id: number,
): Promise<{ tournament: TournamentState; runAt: Date | null }> {
  const tournament = await loadTournament(tx, id, { lock: true });
  if (tournament.endedAt) return { tournament, runAt: null };
  const { time, wakeAt } = await platform.uptime.readClock(tx);
  const progress = time ? await takeDueSteps(platform, tx, tournament, time) : waitUntil(null);
  if (progress.moved) return catchUp(platform, tx, id);
  return { tournament, runAt: wakeAt(progress.until) };
}

/** Brings a tournament up to date, sets its next deadline and tells its watchers. Safe to repeat. */
export function advanceTournament(platform: Platform, db: Db, tournamentId: number): Promise<void> {
  return transact(db, async (tx) => {
    const { tournament, runAt } = await catchUp(platform, tx, tournamentId);
    if (!hasNotStarted(tournament.status))
      await platform.jobs.announce(tx, tournamentAdvanced, { tournamentId });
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
