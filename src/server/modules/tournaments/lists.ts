import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { TournamentSummary } from "../../../contract/api/tournaments.ts";
import { fieldSizes, nameRound, roundsOf, timeOfRound } from "../../../contract/stages.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { anyOf, type Db, desc, inOrder, pastCursor, readPage } from "../../platform/database/index.ts";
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
  const mine = sql<number>`(
    select id from tournaments where host_id = ${viewerId}
    union select id from tournaments where cohost_ids || invited_cohost_ids || judge_ids || qualifier_judge_ids @> array[${viewerId}::int]
    union select tournament_id from tournament_entrants where user_id = ${viewerId} and state not in ('left', 'removed')
    union select tournament_id from tournament_entrants where crew_ids <> '{}' and crew_ids @> array[${viewerId}::int]
  )`;
  const [isCurrent, isMine, isRunning] = [
    sql`(ended_at is null)`,
    sql<boolean>`(id in ${mine})`,
    sql`(status = 'running')`,
  ];
  const order = [desc(isCurrent), desc(isMine), desc(isRunning), desc("id")];
  let listed = db.selectFrom("tournaments").where(sql<boolean>`status <> 'cancelled'`);
  if (page.only) listed = listed.where("status", "=", page.only);
  if (page.title)
    listed = listed.where(sql<boolean>`strpos(search_fold(title), search_fold(${page.title})) > 0`);
  // An index has the others in order, so only a page of them is read.
  const others = inOrder(listed, [desc(isCurrent), desc(isRunning), desc("id")])
    .select("id")
    .where(sql<boolean>`not ${isMine} and ${pastCursor(page, order)}`)
    .limit(page.offset + page.limit + 1);
  const candidates = listed
    .selectAll()
    .select(entered)
    .where(sql<boolean>`id = any(array(${mine} union all ${others}))`);
  return summariseAll(db, await readPage(candidates, page, order));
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
