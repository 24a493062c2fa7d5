// The times that a host sets for rounds.
import type { Rescheduling, StageTerms } from "../../../contract/api/tournament-stages.ts";
import { fieldSizes, nameRound, roundsOf } from "../../../contract/stages.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { checkStart } from "../battles/index.ts";
import { assertNotEnded } from "./guards.ts";
import { notifyAudience } from "./news.ts";
import { changeAsOrganiser } from "./organising.ts";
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

/** The rounds that have moved and are still to be played. */
function movesIn({ status }: TournamentState, before: StageState, after: StageState) {
  const isOver = (round: number) => {
    const pairings = before.pairings.filter((pairing) => pairing.round === round);
    return !hasNotStarted(status) && pairings.length > 0 && pairings.every(({ isDecided }) => isDecided);
  };
  return before.rounds.flatMap((label, index) => {
    const at = startOfRound(after, index + 1);
    return isOver(index + 1) || at === startOfRound(before, index + 1) ? [] : { ...label, at };
  });
}

function withSchedules({ stages }: TournamentState, { stage = -1, schedule = [], ...wanted }: Rescheduling) {
  const changed = [...stages];
  for (const each of wanted.stages ?? [{ stage, schedule }]) {
    const before = stages.at(each.stage);
    if (!before) throw notFound(msg("That stage doesn't exist."));
    if (before.closedAt) throw conflict("stage_over", msg("That stage is over."));
    changed[before.index] = { ...before, terms: { ...before.terms, schedule: inUtc(each.schedule) } };
  }
  return changed;
}

/** One notice tells of the whole change, by the first round that has moved. */
export function setSchedule(platform: Platform, db: Db, id: number, actorId: number, wanted: Rescheduling) {
  return changeAsOrganiser(platform, db, id, actorId, async (tx, tournament) => {
    assertNotEnded(tournament);
    const stages = withSchedules(tournament, wanted);
    const now = await readClock(tx);
    const current = tournament.stages.flatMap(({ terms }) => terms.schedule ?? []);
    settleSchedules(
      stages.map(({ terms }) => terms),
      tournament.size,
      current,
      now,
    );

    const moves = [];
    for (const before of tournament.stages) {
      const after = stages[before.index];
      if (!after || after === before) continue;
      assertEndsInTime(tournament, after.terms.schedule ?? []);
      await updateStageTerms(tx, { ...tournament, stages }, before.index, after.terms);
      await keepClipTime(tx, tournament, before, after, now);
      moves.push(...movesIn(tournament, before, after));
    }
    const [first, ...later] = moves;
    if (!first) return;
    const news = { event: "round_moved", ...first, others: later.length, isAnew: true } as const;
    await notifyAudience(platform, tx, tournament, news, { except: actorId });
  });
}
