import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { TournamentSummary } from "../../../contract/api/tournaments.ts";
import { fieldSizes, nameRound, roundsOf, timeOfRound } from "../../../contract/stages.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { anyOf, type Db, desc, readPage } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { loadCrewNames } from "./billing.ts";
import type { TournamentRow } from "./tables.ts";
import { summarise } from "./views.ts";

const entrants = sql`from tournament_entrants where tournament_id = tournaments.id`;
const entered = sql<number>`(select count(*)::integer ${entrants} and state in ('entered', 'forfeited'))`.as(
  "entered",
);

async function summariseAll<Row extends TournamentRow & { entered: number }>(db: Db, rows: Row[]) {
  const people = await loadPeople(
    db,
    rows.flatMap(({ hostId, winnerUserId }) => [hostId, winnerUserId ?? hostId]),
  );
  const media = await loadMedia(
    db,
    rows.flatMap(({ posterMediaId }) => posterMediaId ?? []),
  );
  const crewsIn = await loadCrewNames(
    db,
    rows.flatMap(({ id, winnerUserId }) => (winnerUserId ? id : [])),
  );
  return rows.map((row) => ({
    ...row,
    ...summarise(row, row.stages, row.entered, { people, media, crewNames: crewsIn(row.id) }),
  }));
}

export async function listTournaments(
  db: Db,
  page: Page & { only?: "open"; title?: string },
  viewer: Viewer | null,
): Promise<TournamentSummary[]> {
  const viewerId = viewer?.id ?? 0;
  const myPlace = sql`select ${entrants} and user_id = ${viewerId} and state not in ('left', 'removed')`;
  const myCrews = sql`select tournament_id from tournament_entrants where crew_ids <> '{}' and crew_ids @> array[${viewerId}::int]`;
  const isMine = sql`host_id is not distinct from ${viewerId} or ${viewerId} = any(cohost_ids || invited_cohost_ids || judge_ids || qualifier_judge_ids) or exists (${myPlace}) or id in (${myCrews})`;
  const listed = db
    .selectFrom("tournaments")
    .selectAll()
    .select(entered)
    .where((eb) => (page.only ? eb("status", "=", page.only) : eb("status", "<>", "cancelled")))
    .where(
      sql<boolean>`${page.title ? sql`strpos(search_fold(title), search_fold(${page.title})) > 0` : sql`true`}`,
    );
  const order = [desc(sql`ended_at is null`), desc(isMine), desc(sql`status = 'running'`), desc("id")];
  return summariseAll(db, await readPage(listed, page, order));
}

export async function listPlacings(db: Db, page: Page, userId: number) {
  const listed = db
    .selectFrom("tournaments")
    .innerJoin("tournamentEntrants as own", "own.tournamentId", "tournaments.id")
    .selectAll("tournaments")
    .select([entered, "own.place"])
    .where("own.userId", "=", userId)
    .where("own.place", "is not", null)
    .$narrowType<{ place: number; endedAt: Date }>();
  const rows = await summariseAll(db, await readPage(listed, page, [desc("endedAt"), desc("id")]));
  return rows.map((row) => ({ ...row, endedAt: row.endedAt.toISOString() }));
}

/** These tournaments, oldest first, each with its rounds that have a set time. Cancelled ones are left out. */
export async function listWithTimes(db: Db, ids: number[]) {
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .select(entered)
    .where("id", "=", anyOf(ids))
    .where("status", "<>", "cancelled")
    .orderBy("id")
    .execute();
  return (await summariseAll(db, rows)).map((row) => {
    const sizes = fieldSizes(row.stages, hasNotStarted(row.status) ? row.size : row.entered);
    const times = row.stages.flatMap((stage, index) =>
      roundsOf(stage, sizes[index] ?? row.size).flatMap((label, round, rounds) => {
        const startsAt = timeOfRound(stage, round + 1, rounds.length);
        return startsAt ? { name: nameRound(label), startsAt } : [];
      }),
    );
    return { ...row, times };
  });
}
