// A tournament with its people and matches, unfiltered. Only views.ts decides what may be shown.
import type { Updateable } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import { fitsArena } from "../../../contract/arenas.ts";
import { countRounds, timeOfRound } from "../../../contract/tournaments.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { notFound } from "../../platform/errors.ts";
import { loadMedia } from "../media/index.ts";
import { drawBracket, type Pairing } from "./rules/bracket.ts";
import { type Side, timeMatch } from "./rules/match.ts";
import type { EntrantRow, MatchRow, TournamentRow } from "./tables.ts";

export type Member = EntrantRow & Side & { clip: Media | null };

export interface TournamentState extends TournamentRow {
  /** By seed, then in order of arrival. */
  members: Member[];
  matches: MatchRow[];
  bracket: Pairing[];
  rounds: number;
}

/** The name under which an entrant holds their next clip. */
export const clipUse = (tournamentId: number, userId: number) => `tournament:${tournamentId}:${userId}`;

export const isPlaying = ({ state }: EntrantRow) => state === "entered" || state === "forfeited";

async function loadMembers(db: Db, { id, arena, freshClips }: TournamentRow): Promise<Member[]> {
  const rows = await db
    .selectFrom("tournamentEntrants")
    .innerJoin("users", "users.id", "tournamentEntrants.userId")
    .selectAll("tournamentEntrants")
    .select("suspendedAt")
    .where("tournamentId", "=", id)
    .orderBy("seed")
    .orderBy("arrival")
    .execute();
  const clips = await loadMedia(
    db,
    rows.flatMap(({ mediaId }) => mediaId ?? []),
  );

  return rows.map(({ suspendedAt, ...row }) => {
    const clip = clips.find(row.mediaId);
    const isPlayable = clip?.status === "ready" && fitsArena(arena, clip.durationSeconds ?? 0);
    const isStale = freshClips && row.playedMediaIds.includes(row.mediaId ?? 0);
    // Someone who is suspended can't play, but has until the deadline to be reinstated.
    return {
      ...row,
      clip,
      hasClip: isPlayable && !isStale && !suspendedAt,
      hasForfeited: row.state === "forfeited",
      isSuspended: suspendedAt !== null,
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
  const matches = await db
    .selectFrom("tournamentMatches")
    .selectAll()
    .where("tournamentId", "=", id)
    .execute();
  const seeded = members.filter(({ seed }) => seed).map(({ userId }) => userId);
  const bracket = seeded.length > 0 ? drawBracket(seeded, matches) : [];
  return { ...row, members, matches, bracket, rounds: countRounds(seeded.length || row.size) };
}

export const findMember = ({ members }: TournamentState, userId: number) =>
  members.find((member) => member.userId === userId);

export const timingOf = ({ schedule, rounds, clipSeconds }: TournamentState, match: MatchRow) =>
  timeMatch(match.pairedAt, timeOfRound(schedule, match.round, rounds), clipSeconds);

/** Whether someone has a match still to begin, or may have, and nothing to play in it. */
export function needsClip(tournament: TournamentState, { userId, state, hasClip }: Member): boolean {
  if (tournament.endedAt || state !== "entered" || hasClip) return false;
  const latest = tournament.bracket.findLast(({ sides }) => sides.includes(userId));
  if (!latest) return true;
  const hasBegun = tournament.matches.some(
    ({ round, slot, battleId }) => round === latest.round && slot === latest.slot && battleId,
  );
  return !latest.winnerUserId && !hasBegun;
}

export async function updateEntrant(
  tx: Db,
  tournamentId: number,
  userId: number,
  changes: Updateable<Tables["tournamentEntrants"]>,
): Promise<void> {
  await tx
    .updateTable("tournamentEntrants")
    .set(changes)
    .where((eb) => eb.and({ tournamentId, userId }))
    .execute();
}

export const hasLost = ({ bracket }: TournamentState, userId: number) =>
  bracket.some(
    ({ sides, winnerUserId }) => sides.includes(userId) && winnerUserId && winnerUserId !== userId,
  );
