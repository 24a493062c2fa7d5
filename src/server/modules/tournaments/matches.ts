// Carries out what rules/match.ts decides, for the matches of a locked tournament.
import { sql } from "kysely";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { decidingScore } from "../../../contract/score.ts";
import { isTable, type RoundLabel } from "../../../contract/stages.ts";
import { REVIEW } from "../../../contract/stakes.ts";
import { type Decision, type Expulsion, UNJUDGED_HOURS } from "../../../contract/tournaments.ts";
import { type Db, now, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { cancelUnlessEnded, startSeatedBattles, type Words } from "../battles/index.ts";
import { endTournament } from "./ending.ts";
import { matchManager } from "./manager.ts";
import { askOrganiser, notifyOfDecision } from "./match-news.ts";
import { notifyAudience } from "./news.ts";
import { byPlace } from "./rules/formats/format.ts";
import { type Decided, type MatchStep, mayWin, withForfeit } from "./rules/match.ts";
import { hasCredits } from "./stakes.ts";
import {
  findMember,
  insidersOf,
  isOnStage,
  type Match,
  type Member,
  type OpenMatch,
  roundKey,
  type TournamentState,
  updateEntrants,
  updateMatch,
} from "./state.ts";

/** Gives a row to each pairing that has become ready, and returns those rows. */
async function storePairings(platform: Platform, tx: Db, tournament: TournamentState): Promise<Match[]> {
  const { id: tournamentId, stage } = tournament;
  const fresh = stage.pairings.filter(({ isReady, match }) => isReady && !match);
  const rows = fresh.flatMap(({ round, slot, sides: [topUserId, bottomUserId], isBye, winnerUserId }) =>
    topUserId
      ? {
          tournamentId,
          stage: stage.index,
          round,
          slot,
          topUserId,
          bottomUserId,
          winnerUserId,
          decision: isBye ? ("bye" as const) : null,
        }
      : [],
  );
  if (rows.length === 0) return [];
  const stored = await tx.insertInto("tournamentMatches").values(rows).returningAll().execute();
  for (const { round, label, isBye, winnerUserId } of fresh) {
    if (!isBye || !winnerUserId || !isTable(stage.terms.format)) continue;
    const source = `result:${roundKey({ stage: stage.index, round })}` as const;
    await notifyAudience(
      platform,
      tx,
      tournament,
      { event: "had_bye", ...label, source },
      { named: [winnerUserId] },
    );
  }
  return stored.map((row) => ({ ...row, sides: [row.topUserId, row.bottomUserId] }));
}

export async function openMatches(
  platform: Platform,
  tx: Db,
  tournament: TournamentState,
): Promise<OpenMatch[]> {
  const { field, pairings } = tournament.stage;
  const storedAt = byPlace(await storePairings(platform, tx, tournament));
  return pairings.flatMap((pairing) => {
    const { isDecided, label, isFinal = false, match = storedAt(pairing) } = pairing;
    if (isDecided || !match) return [];
    const [higher, lower] = field
      .filter((userId) => match.sides.includes(userId))
      .map((userId) => findMember(tournament, userId));
    return higher && lower
      ? {
          tournament,
          match,
          label,
          isFinal,
          onStage: isOnStage(tournament.stage, match.round),
          sides: [higher, lower],
        }
      : [];
  });
}

/** A match that pays out holds credits for as long as any battle would, whatever the host chose for the others. */
function reviewSecondsOf({ tournament, match, isFinal }: OpenMatch): number {
  const { isLast, terms, rounds } = tournament.stage;
  const endsIt = isLast && (isTable(terms.format) ? match.round === rounds.length : isFinal);
  return Math.max(tournament.reviewSeconds, endsIt && hasCredits(tournament) ? REVIEW.hours * 60 * 60 : 0);
}

export function wordsOfMatch(
  { title, titlePhrase, description }: Words,
  { round, rounds, part }: RoundLabel,
): Words {
  const isRemoved = titlePhrase?.code === "title_removed";
  return {
    title,
    description,
    titlePhrase: {
      code: "match",
      title: isRemoved ? null : title,
      left: rounds - round,
      ...(part && { round, part }),
    },
  };
}

/** On stage there is one vote, after both have performed. */
function termsOf({ tournament, onStage }: OpenMatch) {
  const { stageVoters, ...terms } = tournament.matchTerms;
  if (!onStage) return terms;
  const voters = stageVoters ?? terms.voters ?? "members";
  const votingMode = terms.votingMode === "immediate" ? "immediate" : "timed";
  const forGuests = voters !== "members" && { requireVerifiedEmail: false, requireOlderAccount: false };
  return {
    ...terms,
    voters,
    votingMode,
    requireWatching: false,
    trackId: null,
    oneTake: false,
    ...forGuests,
  } as const;
}

/** Its matches share one room, so one scan lasts the night. */
export const roomOf = (tournamentId: number) => `tournament:${tournamentId}`;

function battleFor(open: OpenMatch) {
  const { tournament, label, sides, onStage } = open;
  const { id: tournamentId, hostId, arena, limits, judgeIds } = tournament;
  const { titlePhrase, ...words } = wordsOfMatch(tournament, label);
  const reviewSeconds = reviewSecondsOf(open) || undefined;
  return {
    hostId,
    judgeIds,
    entrants: sides.map(({ userId, mediaId, crewName }) => ({
      userId,
      mediaId: onStage ? null : mediaId,
      billedAs: crewName,
    })),
    terms: { ...termsOf(open), ...words, arena, review: reviewSeconds !== undefined },
    limits,
    extras: {
      manager: matchManager,
      titlePhrase,
      tournamentId,
      room: roomOf(tournamentId),
      reviewSeconds,
      onStage,
      insiderIds: insidersOf(tournament, open.match),
    },
  };
}

export async function playMatches(
  platform: Platform,
  tx: Db,
  { id, stage }: TournamentState,
  matches: OpenMatch[],
) {
  const battleIds = await startSeatedBattles(platform, tx, matches.map(battleFor));
  const [rounds, slots] = [matches.map(({ match }) => match.round), matches.map(({ match }) => match.slot)];
  await sql`
    update tournament_matches match set battle_id = made.battle_id
    from unnest(${rounds}::int[], ${slots}::int[], ${battleIds}::int[]) as made (round, slot, battle_id)
    where (tournament_id, stage, match.round, match.slot) = (${id}, ${stage.index}, made.round, made.slot)`.execute(
    tx,
  );
  const playing = matches.flatMap(({ sides, onStage }) => (onStage ? [] : sides.map(({ userId }) => userId)));
  await updateEntrants(tx, id, playing, {
    playedMediaIds: sql`array_remove(played_media_ids || media_id, null)`,
  });
}

/** A cancelled battle doesn't use up its clips. Nobody plays twice at once, so each is its owner's latest. */
export async function returnClips(
  tx: Db,
  { tournament, sides }: Pick<OpenMatch, "tournament"> & { sides: Member[] },
): Promise<void> {
  for (const { userId, playedMediaIds } of sides)
    await updateEntrants(tx, tournament.id, [userId], { playedMediaIds: playedMediaIds.slice(0, -1) });
}

/** What the match keeps of its battle, so that a bracket or table needs none of them read. */
function scoreOf({ sides }: Match, battle: Battle, decision: Decision) {
  const entries = sides.flatMap((userId) => battle.entries.find((entry) => entry.userId === userId) ?? []);
  // Someone who quit or was suspended after voting loses a match whose battle they won.
  const { by = null, split } = (battle.outcome === decision && decidingScore(battle)) || {};
  return {
    votes: battle.liveAt ? entries.map(({ votes }) => votes ?? 0) : null,
    decidedBy: by,
    score: split ? entries.map(({ side }) => split[side]) : null,
  };
}

/** Or someone who quit only the battle, or was disqualified from it, would play on. Returns any side's expulsion. */
async function putOut(tx: Db, { tournament, sides, battle }: OpenMatch): Promise<Expulsion | null> {
  const expulsions = sides.map((side) => side.expulsion);
  for (const side of sides) {
    if (!battle || !withForfeit(side, battle).hasForfeited) continue;
    const { userId } = side;
    const isDisqualified =
      battle.cancelReason !== "moderator" &&
      battle.entries.some((entry) => entry.userId === userId && entry.disqualified);
    const expulsion = isDisqualified ? "disqualified" : side.expulsion;
    await updateEntrants(tx, tournament.id, [userId], { state: "forfeited", expulsion });
    expulsions.unshift(expulsion);
  }
  return expulsions.find(Boolean) ?? null;
}

async function decide(platform: Platform, tx: Db, open: OpenMatch, step: Decided): Promise<void> {
  const { tournament, match, battle } = open;
  const { winner, decision } = step;
  const isLevel =
    isTable(tournament.stage.terms.format) && (decision === "draw" || decision === "both_forfeited");
  await updateMatch(tx, match, {
    winnerUserId: isLevel ? null : winner.userId,
    decision,
    expulsion: await putOut(tx, open),
    seedDecidesAt: null,
    ...(battle && scoreOf(match, battle, decision)),
  });
  await notifyOfDecision(platform, tx, open, step);
}

/** Returns whether that ended the tournament, as a final that neither side may win does. */
export async function takeStep(
  platform: Platform,
  tx: Db,
  open: OpenMatch,
  step: Exclude<MatchStep, { kind: "wait" | "play" }>,
): Promise<boolean> {
  const { tournament, match, battle, isFinal } = open;
  if (battle?.status === "cancelled" && !battle.onStage && !match.seedDecidesAt) await returnClips(tx, open);
  switch (step.kind) {
    case "replay":
      await updateMatch(tx, match, { battleId: null, seedDecidesAt: null, pairedAt: now });
      return false;
    case "ask_organiser":
      await updateMatch(tx, match, { seedDecidesAt: secondsFromNow(UNJUDGED_HOURS * 60 * 60) });
      await askOrganiser(platform, tx, open);
      return false;
    case "decide": {
      const isAbandoned = isFinal && tournament.stage.isLast && !mayWin(step.winner);
      await (isAbandoned ? abandon(platform, tx, tournament) : decide(platform, tx, open, step));
      return isAbandoned;
    }
  }
}

/** Cancels a tournament, and any of its battles that are under way. */
export async function abandon(platform: Platform, tx: Db, tournament: TournamentState, cancelledBy?: number) {
  for (const { battleId, decision } of tournament.stage.matches) {
    if (battleId && !decision) await cancelUnlessEnded(platform, tx, battleId);
  }
  await endTournament(platform, tx, tournament, null, cancelledBy);
}
