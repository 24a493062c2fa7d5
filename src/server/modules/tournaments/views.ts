import { sql } from "kysely";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Page } from "../../../contract/api/fields.ts";
import type { Match, Tournament, TournamentSummary } from "../../../contract/api/tournaments.ts";
import { decidingScore } from "../../../contract/score.ts";
import { nameRound, timeOfRound } from "../../../contract/tournaments.ts";
import { type Db, desc, type Lookup, readPage } from "../../platform/database/index.ts";
import { titleOf } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { settleVoting, viewBattles } from "../battles/index.ts";
import { mayCancel, mayOrganise } from "./guards.ts";
import { at, type Pairing } from "./rules/bracket.ts";
import {
  findMember,
  isPlaying,
  loadTournament,
  type Member,
  needsClip,
  type TournamentState,
  timingOf,
} from "./state.ts";
import type { TournamentRow } from "./tables.ts";

function summarise(row: TournamentRow, entered: number, people: Lookup<Person>): TournamentSummary {
  return {
    ...row,
    title: titleOf(row),
    entered,
    host: people.get(row.hostId),
    winner: people.find(row.winnerUserId),
  };
}

function viewMatch(tournament: TournamentState, pairing: Pairing, battles: Battle[]): Match {
  const { sides, isBye, winnerUserId } = pairing;
  const match = tournament.matches.find(at(pairing));
  const battle = battles.find(({ id }) => id === match?.battleId);
  const isWaiting = match && !battle && !winnerUserId && !tournament.endedAt;
  const timing = isWaiting ? timingOf(tournament, match) : null;
  const counted = winnerUserId ? battle?.entries : [];
  // Someone who quit or was suspended after voting loses a match whose battle they won.
  const score = battle && battle.outcome === match?.decision ? decidingScore(battle) : null;
  const scoreOf = (userId: number | null) => {
    const entry = battle?.entries.find((candidate) => candidate.userId === userId);
    return (entry && score?.split?.[entry.side]) ?? null;
  };
  return {
    ...pairing,
    decidedBy: score?.by ?? null,
    score: sides.map(scoreOf),
    userIds: sides.filter((userId) => userId !== null),
    battleId: battle?.id ?? null,
    battleStatus: battle?.status ?? null,
    votes: sides.map((userId) => counted?.find((entry) => entry.userId === userId)?.votes ?? null),
    startsAt: timing?.startsAt.toISOString() ?? null,
    clipsDueAt: timing?.clipsDueAt.toISOString() ?? null,
    votingEndsAt: battle?.status === "live" ? battle.endTime : null,
    seedDecidesAt: (!tournament.endedAt && match?.seedDecidesAt?.toISOString()) || null,
    decision: isBye ? "bye" : (match?.decision ?? null),
  };
}

export async function viewTournament(db: Db, id: number, viewer: Viewer | null): Promise<Tournament> {
  const tournament = await loadTournament(db, id);
  const { hostId, members, matches, bracket, rounds, schedule, matchTerms, judgeIds } = tournament;
  const isShown = (member: Member) =>
    isPlaying(member) || member.seed || viewer?.id === hostId || viewer?.id === member.userId;
  const me = viewer && findMember(tournament, viewer.id);
  const shown = members.filter(isShown);
  const people = await loadPeople(db, [hostId, ...judgeIds, ...shown.map(({ userId }) => userId)]);
  const battles = await viewBattles(
    db,
    matches.flatMap(({ battleId }) => battleId ?? []),
    null,
  );

  return {
    ...tournament,
    ...summarise(tournament, members.filter(isPlaying).length, people),
    ...settleVoting({ ...matchTerms, arena: tournament.arena }),
    judges: judgeIds.map((judgeId) => people.get(judgeId)),
    rounds: Array.from({ length: rounds }, (_, index) => {
      const number = index + 1;
      return { number, name: nameRound(number, rounds), startsAt: timeOfRound(schedule, number, rounds) };
    }),
    entrants: shown.map((member) => ({
      ...member,
      user: people.get(member.userId),
      needsClip: needsClip(tournament, member),
    })),
    matches: bracket.map((pairing) => viewMatch(tournament, pairing, battles)),
    myClip: me?.hasClip ? me.clip : null,
    mayCancel: mayCancel(tournament, viewer),
    mayOrganise: mayOrganise(tournament, viewer),
  };
}

export async function listTournaments(
  db: Db,
  page: Page,
  viewer: Viewer | null,
): Promise<TournamentSummary[]> {
  const viewerId = viewer?.id ?? 0;
  const entrants = sql`from tournament_entrants where tournament_id = tournaments.id`;
  const myPlace = sql`select ${entrants} and user_id = ${viewerId} and state not in ('left', 'removed')`;
  const isMine = sql`host_id is not distinct from ${viewerId} or exists (${myPlace})`;
  const listed = db
    .selectFrom("tournaments")
    .selectAll()
    .select(
      sql<number>`(select count(*)::integer ${entrants} and state in ('entered', 'forfeited'))`.as("entered"),
    )
    .where("status", "<>", "cancelled");
  const rows = await readPage(listed, page, [
    desc(sql`ended_at is null`),
    desc(isMine),
    desc(sql`status = 'running'`),
    desc("id"),
  ]);
  const people = await loadPeople(
    db,
    rows.flatMap(({ hostId, winnerUserId }) => [hostId, winnerUserId ?? hostId]),
  );
  return rows.map((row) => summarise(row, row.entered, people));
}
