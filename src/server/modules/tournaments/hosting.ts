import type { NewTournament } from "../../../contract/api/tournaments.ts";
import {
  DEFAULT_CLIP_SECONDS,
  nameRound,
  TOURNAMENT_LIMITS,
  timeOfRound,
} from "../../../contract/tournaments.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertGuestsFit, cancelUnlessEnded, checkStart, findJudges } from "../battles/index.ts";
import { assertFeeAllowed } from "../stakes/index.ts";
import { assertHost, assertNotEnded, mayCancel } from "./guards.ts";
import { changeTournament, endTournament } from "./life-cycle.ts";
import { notifyAudience } from "./news.ts";
import { restartClipTime } from "./rules/match.ts";
import { escrowPrizes } from "./stakes.ts";
import { needsClip, type TournamentState, timingOf } from "./state.ts";

type Schedule = (string | null)[];

/** The schedule as it is stored. A time in `current` may stay although it has passed. */
function settleSchedule(wanted: Schedule, current: Schedule, now: Date): string {
  const schedule = wanted.map((time) => time && new Date(time).toISOString());
  let previous = "";
  for (const [index, time] of schedule.entries()) {
    if (time === null) continue;
    if (!current.includes(time)) checkStart(new Date(time), now);
    if (time <= previous) {
      const round = nameRound(index + 1, schedule.length);
      throw badInput(
        "rounds_out_of_order",
        msg("{round}: choose a start after the round before it.", { round }),
      ).about("schedule");
    }
    previous = time;
  }
  return JSON.stringify(schedule);
}

/** Or a host could hold the entrants' fees for ever, by putting the next round off again and again. */
function assertEndsInTime({ createdAt, outageSeconds }: TournamentState, schedule: Schedule): void {
  const { maxDays } = TOURNAMENT_LIMITS;
  const latest = createdAt.getTime() + maxDays * DAY_MS + outageSeconds * 1000;
  if (schedule.some((time) => time && Date.parse(time) > latest)) {
    const message = msg(
      "Every round must start within {maxDays, plural, one {# day} other {# days}} of the tournament's creation.",
      {
        maxDays,
      },
    );
    throw badInput("bad_terms", message).about("schedule");
  }
}

async function assertMayHostMore(db: Db, hostId: number): Promise<void> {
  const unfinished = await db
    .selectFrom("tournaments")
    .select("id")
    .where("hostId", "=", hostId)
    .where("endedAt", "is", null)
    .execute();
  if (unfinished.length < TOURNAMENT_LIMITS.unfinishedPerHost) return;
  throw conflict(
    "too_many_tournaments",
    msg(
      "You already host {count, plural, one {# tournament} other {# tournaments}}. Finish or cancel one first.",
      { count: unfinished.length },
    ),
  );
}

export function createTournament(platform: Platform, db: Db, hostId: number, request: NewTournament) {
  const { title, description, arena, size, admission, freshClips, clipSeconds, reviewSeconds, ...rest } =
    request;
  const { schedule = [], entryFee, prize, runnerUpPrize, judges = [], ...matchTerms } = rest;
  assertGuestsFit({ ...matchTerms, arena, entryFee, prize, runnerUpPrize });
  return transact(db, async (tx) => {
    await assertMayHostMore(tx, hostId);
    await assertFeeAllowed(platform, tx, hostId, entryFee ?? 0);
    const tournament = await tx
      .insertInto("tournaments")
      .values({
        hostId,
        title,
        description: description ?? "",
        arena,
        size,
        admission: admission ?? "link",
        matchTerms: JSON.stringify(matchTerms),
        judgeIds: await findJudges(tx, judges, hostId),
        reviewSeconds: reviewSeconds ?? 0,
        freshClips: freshClips ?? false,
        clipSeconds: clipSeconds ?? DEFAULT_CLIP_SECONDS,
        schedule: settleSchedule(schedule, [], await readClock(tx)),
        entryFee: entryFee ?? 0,
        prize: prize ?? 0,
        runnerUpPrize: runnerUpPrize ?? 0,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await escrowPrizes(platform, tx, tournament);
    await changeTournament(platform, tx, tournament.id, (_tx, created) =>
      notifyAudience(platform, tx, created, { event: "judge_named", actorId: hostId }),
    );
    return tournament.id;
  });
}

/** Otherwise a host could clear a round's time and put out, on the spot, everyone who has yet to send a clip. */
async function keepClipTime(tx: Db, tournament: TournamentState, schedule: Schedule, now: Date) {
  for (const match of tournament.matches) {
    const { tournamentId, round, slot, battleId, winnerUserId } = match;
    const { clipsDueAt } = timingOf(tournament, match);
    const isSooner = timingOf({ ...tournament, schedule }, match).clipsDueAt < clipsDueAt;
    if (battleId || winnerUserId || !isSooner) continue;
    await tx
      .updateTable("tournamentMatches")
      .set({ pairedAt: restartClipTime(clipsDueAt, tournament.clipSeconds, now) })
      .where((eb) => eb.and({ tournamentId, round, slot }))
      .execute();
  }
}

/** One notice for the whole change, which names the first round that has moved and is still to be played. */
async function notifyOfMoves(platform: Platform, tx: Db, tournament: TournamentState, schedule: Schedule) {
  const { rounds, bracket, hostId } = tournament;
  const timeOf = (times: Schedule, round: number) => {
    const time = timeOfRound(times, round, rounds);
    return time && new Date(time).toISOString();
  };
  const isOver = (round: number) =>
    tournament.status === "running" && bracket.every((match) => match.round !== round || match.winnerUserId);
  const [round, ...later] = Array.from({ length: rounds }, (_, index) => index + 1).filter(
    (each) => !isOver(each) && timeOf(schedule, each) !== timeOf(tournament.schedule, each),
  );
  if (!round) return;
  const move = { round, rounds, at: timeOf(schedule, round), others: later.length };
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "round_moved", ...move, isAnew: true },
    { except: hostId },
  );
}

export function setSchedule(platform: Platform, db: Db, id: number, hostId: number, wanted: Schedule) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertHost(tournament, hostId);
    assertNotEnded(tournament);
    const now = await readClock(tx);
    const schedule = settleSchedule(wanted, tournament.schedule, now);
    assertEndsInTime(tournament, wanted);
    await tx.updateTable("tournaments").set({ schedule }).where("id", "=", id).execute();
    await keepClipTime(tx, tournament, wanted, now);
    await notifyOfMoves(platform, tx, tournament, wanted);
  });
}

export function remindEntrants(platform: Platform, id: number, hostId: number): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertHost(tournament, hostId);
    const day = Math.floor((await readClock(tx)).getTime() / DAY_MS);
    const named = tournament.members
      .filter((member) => needsClip(tournament, member))
      .map(({ userId }) => userId);
    await notifyAudience(platform, tx, tournament, { event: "clip_asked", source: `day:${day}` }, { named });
  });
}

export function cancelTournament(platform: Platform, id: number, viewer: Viewer): Promise<void> {
  return changeTournament(platform, platform.db, id, async (tx, tournament) => {
    assertNotEnded(tournament);
    if (!mayCancel(tournament, viewer)) {
      throw forbidden(
        "too_late_to_cancel",
        msg(
          "The host can cancel until the first match begins. After that, only a moderator who isn't in it can.",
        ),
      );
    }
    for (const { battleId, winnerUserId } of tournament.matches) {
      if (battleId && !winnerUserId) await cancelUnlessEnded(platform, tx, battleId);
    }
    await endTournament(platform, tx, tournament, null, viewer.id);
    if (viewer.id === tournament.hostId) return;
    await recordStaffAction(tx, {
      actorId: viewer.id,
      action: "tournament_cancelled",
      subject: `tournament:${id}`,
    });
  });
}
