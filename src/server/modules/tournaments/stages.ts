// Opens and closes the stages of a locked tournament.
import { sql } from "kysely";
import { isTable } from "../../../contract/stages.ts";
import { type Decision, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, now, readClock } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { endTournament } from "./ending.ts";
import { partiesTo } from "./guards.ts";
import { declareParties } from "./manager.ts";
import { notifyAudience } from "./news.ts";
import { dismiss, dropClaims } from "./places.ts";
import type { Ranked } from "./rules/formats/format.ts";
import { keepGroupsApart } from "./rules/formats/groups.ts";
import { FORMAT_RULES } from "./rules/formats/index.ts";
import { mayWin } from "./rules/match.ts";
import { regrantClips } from "./sealing.ts";
import type { Final } from "./stakes.ts";
import {
  isPlaying,
  isQualifier,
  loadTournament,
  type Match,
  qualifierTimes,
  type StageState,
  type TournamentState,
  updateStageTerms,
} from "./state.ts";

/** Entries have closed, and judging is open. */
export const qualifierOpened = defineEvent<{ tournamentId: number }>("qualifier opened");
/** Judging is over. Whoever ranks it answers with `rankQualifier`. */
export const qualifierClosed = defineEvent<{ tournamentId: number }>("qualifier closed");

export function fieldOf({ members }: TournamentState): number[] {
  const field = members.filter(isPlaying).map(({ userId }) => userId);
  if (field.length < TOURNAMENT_LIMITS.minSize)
    throw conflict("too_few_entrants", msg("A tournament needs at least two entrants."));
  return field;
}

export async function writeSeeds(tx: Db, tournamentId: number, order: number[]): Promise<void> {
  const entrants = tx.updateTable("tournamentEntrants").where("tournamentId", "=", tournamentId);
  // In two steps, because seeds are unique row by row.
  await entrants.set({ seed: null }).where("seed", "is not", null).execute();
  await entrants
    .set({ seed: sql`array_position(${order}::int[], user_id)` })
    .where("userId", "=", anyOf(order))
    .execute();
}

async function openStage(tx: Db, tournamentId: number, stage: number, field: number[]): Promise<void> {
  await tx.insertInto("tournamentStages").values({ tournamentId, stage, field }).execute();
  await tx
    .updateTable("tournaments")
    .set({ status: "running", currentStage: stage })
    .where("id", "=", tournamentId)
    .execute();
  await regrantClips(tx, await loadTournament(tx, tournamentId));
}

async function openQualifier(platform: Platform, tx: Db, tournament: TournamentState): Promise<void> {
  const { id: tournamentId, stage } = tournament;
  const { closesAt } = qualifierTimes(stage);
  // Or a late start would end judging before it began.
  if (closesAt && closesAt <= (await readClock(tx)))
    await updateStageTerms(tx, tournament, 0, { schedule: stage.terms.schedule?.slice(0, 1) });
  await platform.jobs.announce(tx, qualifierOpened, { tournamentId });
  await notifyAudience(platform, tx, tournament, {
    event: "judging_opened",
    source: `judging:${tournamentId}`,
  });
}

/** Closes entries and opens the first stage. */
export async function beginTournament(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  field: number[],
) {
  const { id, hostId, members, stage } = tournament;
  await dismiss(
    platform,
    tx,
    tournament,
    members.filter((member) => !isPlaying(member)),
  );
  await dropClaims(tx, id);
  await openStage(tx, id, 0, field);
  await declareParties(tx, id, partiesTo(tournament));
  if (isQualifier(stage)) await openQualifier(platform, tx, tournament);
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "begun", source: `start:${id}` },
    { except: hostId },
  );
}

const updateStage = (tx: Db, { id, stage }: TournamentState) =>
  tx.updateTable("tournamentStages").where((eb) => eb.and({ tournamentId: id, stage: stage.index }));

export async function endJudging(platform: Platform, tx: Db, tournament: TournamentState): Promise<void> {
  await updateStage(tx, tournament).set({ closedAt: now }).execute();
  await regrantClips(tx, await loadTournament(tx, tournament.id));
  await platform.jobs.announce(tx, qualifierClosed, { tournamentId: tournament.id });
}

/** How the last stage was won, which is what its stakes are divided by. */
function decisionOf(stage: StageState, [first, second]: Ranked[]): Decision {
  if (isQualifier(stage)) return second ? "win" : "walkover";
  const deciding = stage.pairings.flatMap(({ match, isFinal, isBye, sides }) =>
    (isTable(stage.terms.format) ? !isBye && sides.includes(first?.userId ?? 0) : isFinal)
      ? (match?.decision ?? [])
      : [],
  );
  const wasPlayed = deciding.some((decision) => decision === "win" || decision === "draw");
  const last = deciding.at(-1) ?? "walkover";
  if (isTable(stage.terms.format) && wasPlayed) return second ? "win" : "forfeit";
  return last === "bye" ? "walkover" : last;
}

/** Whether someone has come through a qualifier, or been in a match that was contested. */
function hasCompeted({ stages, stage }: TournamentState, userId: number): boolean {
  const isContested = ({ decision, hasOpened }: Match) =>
    decision === "win" || decision === "draw" || (decision === "forfeit" && hasOpened);
  return (
    stages.slice(0, stage.index).some(isQualifier) ||
    stages.some(({ matches }) => matches.some((match) => match.sides.includes(userId) && isContested(match)))
  );
}

function finalOf(tournament: TournamentState, eligible: Ranked[]): Final | null {
  const { stage } = tournament;
  const [first, second] = eligible;
  if (!first) return null;
  const decision = stage.isLast ? decisionOf(stage, eligible) : "walkover";
  // A rival who stays away must not cost the champion the prize. One who never competed has only the pot.
  const isEarned = decision === "walkover" && hasCompeted(tournament, first.userId);
  return { championId: first.userId, runnerUpId: second?.userId, decision: isEarned ? "forfeit" : decision };
}

async function notifyOfCut(platform: Platform, tx: Db, tournament: TournamentState, through: number[]) {
  const { stage } = tournament;
  const source = `stage:${stage.index}` as const;
  const missed = stage.standings.filter(
    ({ userId, isOut }) => !isOut && !stage.gone.has(userId) && !through.includes(userId),
  );
  await notifyAudience(platform, tx, tournament, { event: "made_cut", source }, { named: through });
  await notifyAudience(
    platform,
    tx,
    tournament,
    { event: "missed_cut", source },
    { named: missed.map(({ userId }) => userId) },
  );
}

/** A qualifier's clip has been played, as a match's would have been. */
async function leaveQualifier(tx: Db, tournamentId: number, through: number[]): Promise<void> {
  await writeSeeds(tx, tournamentId, through);
  await tx
    .updateTable("tournamentEntrants")
    .set({ playedMediaIds: sql`array_remove(array[qualifier_media_id], null)` })
    .where("tournamentId", "=", tournamentId)
    .where("userId", "=", anyOf(through))
    .execute();
}

/** Stores the standings, and opens the next stage or ends the tournament. `ranking` is a qualifier's. */
export async function closeStage(platform: Platform, tx: Db, before: TournamentState, ranking?: Ranked[]) {
  const { id, members } = before;
  const { terms, index, isLast } = before.stage;
  const barred = new Set(members.filter((member) => !mayWin(member)).map(({ userId }) => userId));
  const ranked = ranking ?? FORMAT_RULES[terms.format].standings({ ...before.stage, gone: barred });
  // A bracket's final has already seen to it that its winner may win.
  const isSettled = isLast && !ranking && !isTable(terms.format);
  const eligible = isSettled
    ? ranked
    : ranked.filter(({ userId, isOut }) => !barred.has(userId) && !(isOut && terms.format === "knockout"));
  await updateStage(tx, before)
    .set({ standings: JSON.stringify(ranked), closedAt: sql`coalesce(closed_at, ${now})` })
    .execute();

  const isEnd = isLast || eligible.length < TOURNAMENT_LIMITS.minSize;
  const stage = { ...before.stage, standings: isEnd && !isSettled ? placedFirst(eligible, ranked) : ranked };
  const tournament = { ...before, stage, stages: before.stages.with(index, stage) };
  if (isEnd) return endTournament(platform, tx, tournament, finalOf(tournament, eligible));

  const best = eligible.slice(0, terms.advance);
  const leadsToBracket = !isTable(before.stages[index + 1]?.terms.format ?? "knockout");
  const through = (leadsToBracket ? keepGroupsApart(best) : best).map(({ userId }) => userId);
  if (isQualifier(stage)) await leaveQualifier(tx, id, through);
  await openStage(tx, id, index + 1, through);
  await notifyOfCut(platform, tx, tournament, through);
}

/** For the final standings, in which nobody who may not win stands above those who may. */
function placedFirst(eligible: Ranked[], ranked: Ranked[]): Ranked[] {
  const first = new Set(eligible);
  return [...eligible, ...ranked.filter((standing) => !first.has(standing))].map((standing, index) => ({
    ...standing,
    place: index + 1,
  }));
}
