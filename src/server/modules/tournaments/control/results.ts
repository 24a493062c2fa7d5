// Results that an organiser sets by hand.

import type { ResultByHand } from "../../../../contract/api/tournaments-control.ts";
import { isTable } from "../../../../contract/stages.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, readClock } from "../../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { cancelUnlessEnded, overruleBattle } from "../../battles/index.ts";
import { assertHasNoVoteIn, assertMayRuleByHand, assertNotEnded } from "../guards.ts";
import { aboutMatch, logAct } from "../log.ts";
import { returnClips } from "../matches.ts";
import { notifyAudience } from "../news.ts";
import { changeAsOrganiser } from "../organising.ts";
import { byPlace } from "../rules/formats/format.ts";
import { FORMAT_RULES } from "../rules/formats/index.ts";
import { mayWin } from "../rules/match.ts";
import { isOnStage, type Match, type Member, type TournamentState, updateMatch } from "../state.ts";

const sidesOf = ({ members }: TournamentState, { sides }: Match): Member[] =>
  members.filter(({ userId }) => sides.includes(userId));

/** The matches that would have other sides, or none, if `changed` stood. */
function matchesThatFollow({ stage }: TournamentState, changed: Match) {
  const matches = stage.matches.map((match) =>
    match.round === changed.round && match.slot === changed.slot ? changed : match,
  );
  const redrawn = byPlace(FORMAT_RULES[stage.terms.format].pairings({ ...stage, matches }));
  return stage.pairings.flatMap(({ match, label }) =>
    match && String(redrawn(match)?.sides) !== String(match.sides) ? { match, label } : [],
  );
}

/** Its battle, if it has one, ends with no result, so the clips are fresh again. */
async function giveClipsBack(tx: Db, tournament: TournamentState, match: Match): Promise<void> {
  const holdsClips =
    match.battleId && !match.decision && !match.seedDecidesAt && !isOnStage(tournament.stage, match.round);
  if (holdsClips) await returnClips(tx, { tournament, sides: sidesOf(tournament, match) });
}

async function undraw(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
  changed: Match,
): Promise<void> {
  const following = matchesThatFollow(tournament, changed);
  if (following.some(({ match }) => match.decision && match.decision !== "bye"))
    throw conflict(
      "played_on",
      msg("A match that follows from this one has been decided, so this result stands."),
    );
  for (const { match, label } of following) {
    const { tournamentId, stage, round, slot, battleId } = match;
    if (battleId) await cancelUnlessEnded(platform, tx, battleId, "organiser");
    await giveClipsBack(tx, tournament, match);
    await tx
      .deleteFrom("tournamentMatches")
      .where((eb) => eb.and({ tournamentId, stage, round, slot }))
      .execute();
    const named = match.decision ? [] : aboutMatch(match).userIds;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "match_redrawn", ...label, isAnew: true },
      { named },
    );
  }
}

/** It ends again at once, unless the new result leaves a match to play. */
async function reopenTournament(tx: Db, tournament: TournamentState): Promise<void> {
  const { id, endedAt, status, stage } = tournament;
  const isRecent =
    endedAt &&
    (await readClock(tx)).getTime() - endedAt.getTime() < TOURNAMENT_LIMITS.correctionDays * DAY_MS;
  if (status !== "completed" || !isRecent) return assertNotEnded(tournament);
  await tx
    .updateTable("tournaments")
    .set({ status: "running", winnerUserId: null, endedAt: null })
    .where("id", "=", id)
    .execute();
  await tx.updateTable("tournamentEntrants").set({ place: null }).where("tournamentId", "=", id).execute();
  await tx
    .updateTable("tournamentStages")
    .set({ standings: null, closedAt: null })
    .where((eb) => eb.and({ tournamentId: id, stage: stage.index }))
    .execute();
}

function assertCanWin(tournament: TournamentState, match: Match, winnerUserId: number | null): void {
  if (winnerUserId === null) {
    if (isTable(tournament.stage.terms.format)) return;
    throw badInput("needs_winner", msg("This match must have a winner.")).about("winnerUserId");
  }
  const winner = sidesOf(tournament, match).find(({ userId }) => userId === winnerUserId);
  if (!winner) throw badInput("not_in_match", msg("That person isn't in this match.")).about("winnerUserId");
  if (!mayWin(winner))
    throw conflict("is_out", msg("Someone who has quit, or is suspended, beats nobody.")).about(
      "winnerUserId",
    );
}

/** Setting the result that already stands changes nothing, so a repeat is harmless. */
export function setResult(
  platform: Platform,
  id: number,
  actorId: number,
  wanted: ResultByHand,
): Promise<void> {
  return changeAsOrganiser(platform, platform.db, id, actorId, async (tx, tournament) => {
    assertMayRuleByHand(tournament);
    const { winnerUserId, reason } = wanted;
    const { match, label } = byPlace(tournament.stages[wanted.stage]?.pairings ?? [])(wanted) ?? {};
    if (!match || !label || match.decision === "bye")
      throw notFound(msg("That match doesn't have both its sides."));
    const decision = winnerUserId ? ("win" as const) : ("draw" as const);
    if (
      match.decision &&
      match.winnerUserId === winnerUserId &&
      (winnerUserId || match.decision === decision)
    )
      return;
    if (wanted.stage !== tournament.stage.index) throw conflict("stage_over", msg("That stage is over."));
    assertCanWin(tournament, match, winnerUserId);
    await assertHasNoVoteIn(tx, [match], actorId);
    await reopenTournament(tx, tournament);

    const result = {
      winnerUserId,
      decision,
      isByHand: true,
      expulsion: null,
      decidedBy: null,
      score: null,
      seedDecidesAt: null,
    };
    await undraw(platform, tx, tournament, { ...match, ...result });
    const kind = match.decision ? "result_corrected" : "result_entered";
    const actHash = await logAct(platform, tx, id, {
      actorId,
      act: { kind, ...aboutMatch(match), winnerUserId },
      reason,
    });
    if (match.battleId) await overruleBattle(platform, tx, match.battleId, winnerUserId, actHash);
    await giveClipsBack(tx, tournament, match);
    await updateMatch(tx, match, result);
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "result_by_hand", ...label, isAnew: true },
      { named: aboutMatch(match).userIds },
    );
  });
}
