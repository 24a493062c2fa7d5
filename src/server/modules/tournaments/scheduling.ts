// The times that a host sets for rounds.
import type { StageTerms } from "../../../contract/api/tournament-stages.ts";
import { fieldSizes, nameRound, roundsOf } from "../../../contract/stages.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { checkStart } from "../battles/index.ts";
import { assertNotEnded, assertOrganiser } from "./guards.ts";
import { changeTournament } from "./life-cycle.ts";
import { notifyAudience } from "./news.ts";
import { restartClipTime } from "./rules/match.ts";
import {
  latestTime,
  type StageState,
  startOfRound,
  type TournamentState,
  timingOf,
  updateMatch,
  updateStageTerms,
} from "./state.ts";

type Schedule = (string | null)[];

const inUtc = (schedule: Schedule = []) => schedule.map((time) => time && new Date(time).toISOString());

/** Stages with their schedules as they are stored. A time in `current` may stay although it has passed. */
export function settleSchedules(
  stages: StageTerms[],
  size: number,
  current: Schedule,
  now: Date,
): StageTerms[] {
  const sizes = fieldSizes(stages, size);
  let previous = "";
  return stages.map((stage, number) => {
    const schedule = inUtc(stage.schedule);
    const labels = roundsOf(stage, sizes[number] ?? size);
    for (const [index, time] of schedule.entries()) {
      if (time === null) continue;
      if (!current.includes(time)) checkStart(new Date(time), now);
      if (time <= previous) {
        const label = (stage.format === "knockout" ? labels.at(index - schedule.length) : labels[index]) ?? {
          round: index + 1,
          rounds: schedule.length,
        };
        throw badInput(
          "rounds_out_of_order",
          msg("{round}: choose a start after the round before it.", { round: nameRound(label) }),
        ).about("schedule");
      }
      previous = time;
    }
    return { ...stage, schedule };
  });
}

/** Or a host could hold the entrants' fees for ever, by putting the next round off again and again. */
function assertEndsInTime(tournament: TournamentState, schedule: Schedule): void {
  const { maxDays } = TOURNAMENT_LIMITS;
  if (schedule.some((time) => time && new Date(time) > latestTime(tournament))) {
    const message = msg(
      "Every round must start within {maxDays, plural, one {# day} other {# days}} of the tournament's creation.",
      { maxDays },
    );
    throw badInput("bad_terms", message).about("schedule");
  }
}

/** Otherwise a host could clear a round's time and put out, on the spot, everyone who has yet to send a clip. */
async function keepClipTime(
  tx: Db,
  tournament: TournamentState,
  before: StageState,
  after: StageState,
  now: Date,
) {
  for (const match of before.matches) {
    const { clipsDueAt } = timingOf(tournament, before, match);
    const isSooner = timingOf(tournament, after, match).clipsDueAt < clipsDueAt;
    if (match.battleId || match.decision || !isSooner) continue;
    await updateMatch(tx, match, { pairedAt: restartClipTime(clipsDueAt, tournament.clipSeconds, now) });
  }
}

/** One notice for the whole change, which names the first round that has moved and is still to be played. */
async function notifyOfMoves(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  before: StageState,
  after: StageState,
) {
  const isOver = (round: number) => {
    const pairings = before.pairings.filter((pairing) => pairing.round === round);
    return (
      !hasNotStarted(tournament.status) && pairings.length > 0 && pairings.every(({ isDecided }) => isDecided)
    );
  };
  const [first, ...later] = before.rounds
    .map((label, index) => ({ label, at: startOfRound(after, index + 1), round: index + 1 }))
    .filter(({ round, at }) => !isOver(round) && at !== startOfRound(before, round));
  if (!first) return;
  const move = { ...first.label, at: first.at, others: later.length };
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "round_moved", ...move, isAnew: true },
    { except: tournament.hostId },
  );
}

export function setSchedule(
  platform: Platform,
  db: Db,
  id: number,
  hostId: number,
  wanted: { schedule: Schedule; stage?: number },
) {
  return changeTournament(platform, db, id, async (tx, tournament) => {
    assertOrganiser(tournament, hostId);
    assertNotEnded(tournament);
    const { stages, size } = tournament;
    const before = stages.at(wanted.stage ?? -1);
    if (!before) throw notFound(msg("That stage doesn't exist."));
    if (before.closedAt) throw conflict("stage_over", msg("That stage is over."));
    const after = { ...before, terms: { ...before.terms, schedule: inUtc(wanted.schedule) } };
    const now = await readClock(tx);
    const current = stages.flatMap(({ terms }) => terms.schedule ?? []);
    settleSchedules(
      stages.with(before.index, after).map(({ terms }) => terms),
      size,
      current,
      now,
    );
    assertEndsInTime(tournament, wanted.schedule);
    await updateStageTerms(tx, tournament, before.index, after.terms);
    await keepClipTime(tx, tournament, before, after, now);
    await notifyOfMoves(platform, tx, tournament, before, after);
  });
}
