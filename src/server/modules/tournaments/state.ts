// A tournament with its people, stages and matches, unfiltered. Only views.ts decides what may be shown.

import type { UpdateObject } from "kysely";
import { sql } from "kysely";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { StageTerms } from "../../../contract/api/tournament-stages.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import {
  fieldSizes,
  isRoundOnStage,
  type RoundLabel,
  roundsOf,
  timeOfRound,
} from "../../../contract/stages.ts";
import { TOURNAMENT_LIMITS } from "../../../contract/tournaments.ts";
import { DAY_MS } from "../../../contract/units.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { notFound } from "../../platform/errors.ts";
import { battleFacts } from "../battles/index.ts";
import { isWithheld, repeatsAny } from "../media/index.ts";
import { byPlace, type Pairing, type Play, type Ranked, type StoredMatch } from "./rules/formats/format.ts";
import { FORMAT_RULES } from "./rules/formats/index.ts";
import { type Side, timeMatch } from "./rules/match.ts";
import type { EntrantRow, MatchRow, TournamentRow } from "./tables.ts";

export type Member = EntrantRow & Side;
export type Match = MatchRow & StoredMatch & { hasOpened?: boolean };

export interface StageState extends Play {
  index: number;
  isLast: boolean;
  /** How many are in it, or can be. */
  size: number;
  rounds: RoundLabel[];
  matches: Match[];
  /** Each with its row, once it has one. */
  pairings: (Pairing & { match?: Match })[];
  standings: Ranked[];
  closedAt: Date | null;
}

export interface TournamentState extends Omit<TournamentRow, "stages"> {
  /** By seed, then in order of arrival. */
  members: Member[];
  /** Those who have had a part in it, which is for good. See `declareParties`. */
  partyIds: number[];
  stages: StageState[];
  /** The stage that is being played: the first before the start, and the last that opened after the end. */
  stage: StageState;
}

/** A match of the current stage that has both its sides and no result. */
export interface OpenMatch {
  tournament: TournamentState;
  match: Match;
  label: RoundLabel;
  isFinal: boolean;
  onStage: boolean;
  /** The higher seed first. */
  sides: [Member, Member];
  battle?: Battle;
}

/** The name under which an entrant holds their next clip. */
export const clipUse = (tournamentId: number, userId: number) => `tournament:${tournamentId}:${userId}`;

export const isPlaying = ({ state }: EntrantRow) => state === "entered" || state === "forfeited";

export const isQualifier = ({ terms }: StageState) => terms.format === "qualifier";

async function loadMembers(db: Db, { id, limits, freshClips }: TournamentRow): Promise<Member[]> {
  const rows = await db
    .selectFrom("tournamentEntrants")
    .innerJoin("users", "users.id", "tournamentEntrants.userId")
    .leftJoin("media", (join) =>
      join
        .onRef("media.id", "=", "tournamentEntrants.mediaId")
        .on("media.status", "=", "ready")
        .on((eb) => eb.not(isWithheld())),
    )
    .selectAll("tournamentEntrants")
    .select(["suspendedAt", "media.id as readyMediaId", "durationSeconds"])
    .select(sql<boolean>`${freshClips} and ${repeatsAny(sql.ref("playedMediaIds"))}`.as("isStale"))
    .where("tournamentId", "=", id)
    .orderBy("seed")
    .orderBy("arrival")
    .execute();

  // Adding to the rows is several times as fast as copying them, and one change reads a field of 2,000 often.
  return rows.map((row) => {
    const { suspendedAt, readyMediaId, durationSeconds, isStale } = row;
    const isPlayable = readyMediaId !== null && fitsLimits(limits, durationSeconds ?? 0);
    // Someone who is suspended can't play, but has until the deadline to be reinstated.
    return Object.assign(row, {
      hasClip: isPlayable && !isStale && !suspendedAt,
      hasForfeited: row.state === "forfeited",
      isSuspended: suspendedAt !== null,
    });
  });
}

async function loadStages(
  db: Db,
  { id, size, stages }: TournamentRow,
  members: Member[],
): Promise<StageState[]> {
  const opened = await db.selectFrom("tournamentStages").selectAll().where("tournamentId", "=", id).execute();
  const rows = await db
    .selectFrom("tournamentMatches")
    .selectAll()
    .select(
      sql<boolean>`exists (select from ${battleFacts} battle where battle.id = battle_id and live_at is not null)`.as(
        "hasOpened",
      ),
    )
    .where("tournamentId", "=", id)
    .execute();
  const gone = new Set(members.filter(({ hasForfeited }) => hasForfeited).map(({ userId }) => userId));
  const firstField =
    opened.find(({ stage }) => stage === 0)?.field ??
    members.flatMap(({ seed, userId }) => (seed ? userId : []));
  const sizes = fieldSizes(stages, firstField.length || size);

  return stages.map((terms: StageTerms, index) => {
    const stored = opened.find(({ stage }) => stage === index);
    const field = index === 0 ? firstField : (stored?.field ?? []);
    const matches = rows
      .filter(({ stage }) => stage === index)
      .map((row): Match => ({ ...row, sides: [row.topUserId, row.bottomUserId] }));
    const [play, rules, rowAt] = [
      { terms, field, matches, gone },
      FORMAT_RULES[terms.format],
      byPlace(matches),
    ];
    const entrants = field.length || (sizes[index] ?? size);
    return {
      ...play,
      index,
      isLast: index === stages.length - 1,
      size: entrants,
      rounds: roundsOf(terms, entrants),
      pairings:
        field.length > 0
          ? rules.pairings(play).map((pairing) => ({ ...pairing, match: rowAt(pairing) }))
          : [],
      standings: stored?.standings ?? (field.length > 0 ? rules.standings(play) : []),
      closedAt: stored?.closedAt ?? null,
    };
  });
}

export async function loadTournament(db: Db, id: number, { lock = false } = {}): Promise<TournamentState> {
  const row = await db
    .selectFrom("tournaments")
    .selectAll()
    .where("id", "=", id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => notFound(msg("That tournament doesn't exist.")));
  const members = await loadMembers(db, row);
  const stages = await loadStages(db, row, members);
  const parties = await db
    .selectFrom("tournamentParties")
    .select("userId")
    .where("tournamentId", "=", id)
    .execute();
  const stage = stages[row.currentStage];
  if (!stage) throw new Error(`Tournament ${id} has no stage ${row.currentStage}.`);
  return { ...row, members, partyIds: parties.map(({ userId }) => userId), stages, stage };
}

export const findMember = ({ members }: TournamentState, userId: number) =>
  members.find((member) => member.userId === userId);

/** The entrant in whose crew someone is. */
export const findCaptain = ({ members }: TournamentState, userId: number) =>
  members.find(({ crewIds }) => crewIds.includes(userId));

/** Who has no vote in a match besides its host, judges and entrants. */
export const insidersOf = ({ cohostIds, members }: TournamentState, { sides }: Match) => [
  ...cohostIds,
  ...members.flatMap(({ userId, crewIds }) => (sides.includes(userId) ? crewIds : [])),
];

/** Whether someone would lose their place if it started now. */
export const isAbsent = (
  { isCheckingIn }: Pick<TournamentRow, "isCheckingIn">,
  { state, isCheckedIn }: Member,
) => isCheckingIn && state === "entered" && !isCheckedIn;

/** The judges of its matches and of its qualifier. */
export const allJudgeIds = ({
  judgeIds,
  qualifierJudgeIds,
}: Pick<TournamentRow, "judgeIds" | "qualifierJudgeIds">) => [
  ...new Set([...judgeIds, ...qualifierJudgeIds]),
];

export const organiserIds = ({ hostId, cohostIds }: Pick<TournamentRow, "hostId" | "cohostIds">) => [
  hostId,
  ...cohostIds,
];

export const isOrganiser = (
  tournament: Pick<TournamentRow, "hostId" | "cohostIds">,
  userId: number | undefined,
) => organiserIds(tournament).includes(userId ?? 0);

export const isOnStage = ({ terms, rounds }: StageState, round: number) =>
  isRoundOnStage(terms, round, rounds.length);

export const allMatches = ({ stages }: TournamentState) => stages.flatMap(({ matches }) => matches);

export const startOfRound = ({ terms, rounds }: StageState, round: number) =>
  timeOfRound(terms, round, rounds.length);

/** When a qualifier's entries close and its judging ends, where the host has set that. */
export function qualifierTimes(stage: StageState) {
  const [entriesCloseAt, closesAt] = [1, 2].map((round) => isQualifier(stage) && startOfRound(stage, round));
  return {
    entriesCloseAt: entriesCloseAt ? new Date(entriesCloseAt) : null,
    closesAt: closesAt ? new Date(closesAt) : null,
  };
}

/** No round may be set for later, and a qualifier with no set end closes then. */
export const latestTime = ({ createdAt, outageSeconds }: TournamentState) =>
  new Date(createdAt.getTime() + TOURNAMENT_LIMITS.maxDays * DAY_MS + outageSeconds * 1000);

export const timingOf = ({ clipSeconds }: TournamentState, stage: StageState, match: MatchRow) =>
  timeMatch(match.pairedAt, startOfRound(stage, match.round), clipSeconds);

/** A number for a round that no other round of its tournament has. */
export const roundKey = ({ stage, round }: Pick<MatchRow, "stage" | "round">) => 100 * stage + round;

/** The first of someone's matches that is still to be decided. */
export const nextPairing = ({ stage }: TournamentState, userId: number) =>
  stage.pairings.find(({ sides, isDecided }) => !isDecided && sides.includes(userId));

/** Whether someone has been knocked out, or has missed a cut. */
export function isOut({ stage }: TournamentState, userId: number): boolean {
  if (stage.index > 0 && !stage.field.includes(userId)) return true;
  return (
    !isQualifier(stage) && stage.standings.some((standing) => standing.userId === userId && standing.isOut)
  );
}

/** Whether someone has a match still to begin, or may have, and nothing to play in it. */
export function needsClip(tournament: TournamentState, { userId, state, hasClip }: Member): boolean {
  const { endedAt, stage } = tournament;
  if (endedAt || state !== "entered" || hasClip || isOut(tournament, userId)) return false;
  if (stage.pairings.length === 0) return isQualifier(stage) || !isOnStage(stage, 1);
  const next = nextPairing(tournament, userId);
  if (next) return !next.match?.battleId && !isOnStage(stage, next.round);
  const hasRoundsToPair =
    stage.terms.format === "swiss" && stage.pairings.at(-1)?.round !== stage.rounds.length;
  if (hasRoundsToPair) return !isOnStage(stage, (stage.pairings.at(-1)?.round ?? 0) + 1);
  const later = tournament.stages[stage.index + 1];
  return later !== undefined && !isOnStage(later, 1);
}

export async function updateEntrants(
  tx: Db,
  tournamentId: number,
  userIds: number[],
  changes: UpdateObject<Tables, "tournamentEntrants">,
): Promise<void> {
  await tx
    .updateTable("tournamentEntrants")
    .set(changes)
    .where("tournamentId", "=", tournamentId)
    .where("userId", "=", anyOf(userIds))
    .execute();
}

export async function updateMatch(
  tx: Db,
  { tournamentId, stage, round, slot }: MatchRow,
  changes: UpdateObject<Tables, "tournamentMatches">,
): Promise<void> {
  await tx
    .updateTable("tournamentMatches")
    .set(changes)
    .where((eb) => eb.and({ tournamentId, stage, round, slot }))
    .execute();
}

export async function updateStageTerms(
  tx: Db,
  { id, stages }: TournamentState,
  index: number,
  changes: Partial<StageTerms>,
) {
  const terms = stages.map((stage) => ({ ...stage.terms, ...(stage.index === index && changes) }));
  await tx
    .updateTable("tournaments")
    .set({ stages: JSON.stringify(terms) })
    .where("id", "=", id)
    .execute();
}

export async function assertTournamentExists(db: Db, id: number): Promise<void> {
  await db
    .selectFrom("tournaments")
    .select("id")
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound(msg("That tournament doesn't exist.")));
}
