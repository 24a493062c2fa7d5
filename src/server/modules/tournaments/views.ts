import { billedAs } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../contract/api/media.ts";
import type { Stage, StageTerms } from "../../../contract/api/tournament-stages.ts";
import type { Match, Tournament, TournamentSummary } from "../../../contract/api/tournaments.ts";
import { nameRound } from "../../../contract/stages.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import type { Db, Lookup } from "../../platform/database/index.ts";
import { titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { settleClipTerms, settleVoting, viewBattles } from "../battles/index.ts";
import { loadMedia } from "../media/index.ts";
import { areTermsFrozen, barToRulingByHand, mayCancel, mayOrganise } from "./guards.ts";
import {
  allJudgeIds,
  findMember,
  isOnStage,
  isOrganiser,
  isOut,
  isPlaying,
  isQualifier,
  loadTournament,
  type Member,
  needsClip,
  type StageState,
  startOfRound,
  type TournamentState,
  timingOf,
} from "./state.ts";
import type { TournamentRow } from "./tables.ts";

export function summarise(
  row: Omit<TournamentRow, "stages">,
  stages: StageTerms[],
  entered: number,
  {
    people,
    media,
    crewNames,
  }: { people: Lookup<Person>; media: Lookup<Media>; crewNames: Map<number, string | null> },
): TournamentSummary {
  const winner = people.find(row.winnerUserId);
  return {
    ...row,
    title: titleOf(row),
    posterUrl: media.find(row.posterMediaId)?.url ?? null,
    formats: stages.map(({ format }) => format),
    entered,
    host: people.get(row.hostId),
    winner: winner && billedAs(winner, crewNames.get(winner.id)),
  };
}

const UNCOUNTED = [null, null];

function viewMatch(
  tournament: TournamentState,
  stage: StageState,
  pairing: StageState["pairings"][number],
  battles: Map<number, Battle>,
): Match {
  const { sides, isBye, isDecided, label, group, match } = pairing;
  const battle = battles.get(match?.battleId ?? 0);
  const isWaiting = match && !match.battleId && !isDecided && !tournament.endedAt && !tournament.pausedAt;
  const timing = isWaiting ? timingOf(tournament, stage, match) : null;
  return {
    ...pairing,
    stage: stage.index,
    name: nameRound(label),
    part: label.part ?? null,
    group: group ?? null,
    onStage: isOnStage(stage, pairing.round),
    isByHand: match?.isByHand ?? false,
    expulsion: match?.expulsion ?? null,
    decidedBy: match?.decidedBy ?? null,
    score: match?.score ?? UNCOUNTED,
    votes: match?.votes ?? UNCOUNTED,
    userIds: sides.filter((userId) => userId !== null),
    battleId: match?.battleId ?? null,
    battleStatus: battle?.status ?? (match?.battleId ? "completed" : null),
    heldUntil: battle?.heldUntil ?? null,
    startsAt: timing?.startsAt.toISOString() ?? null,
    clipsDueAt: timing?.clipsDueAt.toISOString() ?? null,
    votingEndsAt: battle?.isActive ? battle.endTime : null,
    seedDecidesAt: (!tournament.endedAt && match?.seedDecidesAt?.toISOString()) || null,
    decision: isBye ? "bye" : (match?.decision ?? null),
  };
}

function statusOf({ status, currentStage, endedAt }: TournamentState, stage: StageState): Stage["status"] {
  if (hasNotStarted(status) || stage.index > currentStage || stage.field.length === 0) return "waiting";
  if (endedAt || stage.index < currentStage) return "ended";
  return stage.closedAt ? "ranking" : "running";
}

function viewStage(tournament: TournamentState, stage: StageState, people: Lookup<Person>): Stage {
  return {
    ...stage.terms,
    status: statusOf(tournament, stage),
    size: stage.size,
    judges: (isQualifier(stage) ? tournament.qualifierJudgeIds : tournament.judgeIds).map((id) =>
      people.get(id),
    ),
    rounds: stage.rounds.map((label, index) => ({
      number: index + 1,
      name: nameRound(label),
      part: label.part ?? null,
      startsAt: startOfRound(stage, index + 1),
      onStage: isOnStage(stage, index + 1),
    })),
    field: isQualifier(stage) ? [] : stage.field,
    standings: stage.standings,
  };
}

/** A qualifier's field can be too large to list, so once it is ranked those who are left out are its last. */
function shownMembers(tournament: TournamentState, viewer: Viewer | null): Member[] {
  const isOwn = ({ userId, crewIds }: Member) => [userId, ...crewIds].includes(viewer?.id ?? 0);
  const places = new Map(tournament.stages[0]?.standings.map(({ userId, place }) => [userId, place]));
  return tournament.members
    .filter(
      (member) => isPlaying(member) || member.seed || isOrganiser(tournament, viewer?.id) || isOwn(member),
    )
    .filter(
      (member, index) => (places.get(member.userId) ?? index + 1) <= TOURNAMENT_LIMITS.shown || isOwn(member),
    );
}

/** A match that its battle decided has kept all that is shown of that battle. */
async function loadBattles(db: Db, { stages }: TournamentState): Promise<Map<number, Battle>> {
  const ids = stages
    .flatMap(({ matches }) => matches)
    .flatMap(({ battleId, decidedBy }) => (battleId && !decidedBy ? battleId : []));
  return new Map((await viewBattles(db, ids, null)).map((battle) => [battle.id, battle]));
}

export async function viewTournament(db: Db, id: number, viewer: Viewer | null): Promise<Tournament> {
  const tournament = await loadTournament(db, id);
  const { hostId, winnerUserId, members, matchTerms, judgeIds } = tournament;
  const shown = shownMembers(tournament, viewer);
  const invitedIds = tournament.invitedCohostIds.filter(
    (userId) => !tournament.endedAt && (userId === viewer?.id || isOrganiser(tournament, viewer?.id)),
  );
  const people = await loadPeople(db, [
    hostId,
    ...tournament.cohostIds,
    ...invitedIds,
    winnerUserId ?? hostId,
    ...allJudgeIds(tournament),
    ...shown.flatMap(({ userId, crewIds }) => [userId, ...crewIds]),
  ]);
  const { terms, closedAt } = tournament.stage;
  // Clips are numbered as they arrive, so the order of entry would tell a blind judge whose each is.
  if (terms.blind && !closedAt)
    shown.sort((a, b) => people.get(a.userId).username.localeCompare(people.get(b.userId).username));
  const battles = await loadBattles(db, tournament);
  const stages = tournament.stages.map((stage) => viewStage(tournament, stage, people));
  const me = viewer && findMember(tournament, viewer.id);
  const myClipId = me?.hasClip ? me.mediaId : null;
  const media = await loadMedia(
    db,
    [myClipId, tournament.posterMediaId].filter((mediaId) => mediaId !== null),
  );

  return {
    ...tournament,
    ...summarise(
      tournament,
      tournament.stages.map(({ terms }) => terms),
      members.filter(isPlaying).length,
      { people, media, crewNames: new Map(members.map(({ userId, crewName }) => [userId, crewName])) },
    ),
    ...settleVoting(matchTerms, tournament.limits),
    ...settleClipTerms(matchTerms),
    stageVoters: matchTerms.stageVoters ?? matchTerms.voters ?? "members",
    cohosts: tournament.cohostIds.map((cohostId) => people.get(cohostId)),
    invitedCohosts: invitedIds.map((userId) => people.get(userId)),
    isOrganiser: isOrganiser(tournament, viewer?.id),
    judges: judgeIds.map((judgeId) => people.get(judgeId)),
    stages,
    rounds: stages.at(-1)?.rounds ?? [],
    standings: members
      .flatMap(({ userId, place }) => (place ? { userId, place } : []))
      .sort((a, b) => a.place - b.place),
    entrants: shown.map((member) => ({
      ...member,
      user: billedAs(people.get(member.userId), member.crewName),
      crew: member.crewIds.map((userId) => people.get(userId)),
      isOut: isOut(tournament, member.userId),
      needsClip: needsClip(tournament, member),
    })),
    matches: tournament.stages.flatMap((stage) =>
      stage.pairings.map((pairing) => viewMatch(tournament, stage, pairing, battles)),
    ),
    myClip: media.find(myClipId),
    pausedAt: tournament.pausedAt?.toISOString() ?? null,
    areTermsFrozen: areTermsFrozen(tournament),
    mayRuleByHand: isOrganiser(tournament, viewer?.id) && !barToRulingByHand(tournament),
    mayCancel: mayCancel(tournament, viewer),
    mayOrganise: mayOrganise(tournament, viewer),
  };
}
