import { billedAs } from "../../../contract/accounts.ts";
import type { Page } from "../../../contract/api/fields.ts";
import type { Series, SeriesSummary } from "../../../contract/api/series.ts";
import { SERIES_LIMITS } from "../../../contract/series.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { listWithTimes } from "../tournaments/index.ts";
import { seasonTable } from "./season.ts";
import { picturesOf, type SeriesRow } from "./tables.ts";

export const shownSeries = (db: Db) => db.selectFrom("series").selectAll().where("isRemoved", "=", false);

export const findSeries = (db: Db, id: number) =>
  shownSeries(db)
    .where("id", "=", id)
    .$if(db.isTransaction, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => notFound(msg("That event or season doesn't exist.")));

export const tournamentsIn = (db: Db, id: number) =>
  db.selectFrom("seriesTournaments").select("tournamentId").where("seriesId", "=", id);

export async function loadTable(db: Db, id: number) {
  const placings = await db
    .selectFrom("tournamentEntrants")
    .select(["userId", "crewName", "place"])
    .where("tournamentId", "in", tournamentsIn(db, id))
    .where("place", "is not", null)
    .orderBy("tournamentId")
    .$narrowType<{ place: number }>()
    .execute();
  return seasonTable(placings);
}

async function summariser(db: Db, rows: SeriesRow[]) {
  const [people, media] = [
    await loadPeople(
      db,
      rows.map(({ hostId }) => hostId),
    ),
    await loadMedia(db, rows.flatMap(picturesOf)),
  ];
  const urlOf = (mediaId: number | null) => media.find(mediaId)?.url ?? null;
  return (row: SeriesRow): SeriesSummary => ({
    ...row,
    host: people.get(row.hostId),
    posterUrl: urlOf(row.posterMediaId),
    sponsors: row.sponsors.map((sponsor) => ({ ...sponsor, logoUrl: urlOf(sponsor.logoMediaId) })),
  });
}

/** One with no tournament yet is listed only with its host's. */
export async function listSeries(
  db: Db,
  filter: Page & { hostId?: number; tournamentId?: number },
): Promise<SeriesSummary[]> {
  const { hostId, tournamentId } = filter;
  let filled = db.selectFrom("seriesTournaments").select("seriesId");
  if (tournamentId) filled = filled.where("tournamentId", "=", tournamentId);
  let listed = shownSeries(db);
  if (hostId) listed = listed.where("hostId", "=", hostId);
  if (tournamentId || !hostId) listed = listed.where("id", "in", filled);
  const rows = await readPage(listed, filter, [desc("id")]);
  return rows.map(await summariser(db, rows));
}

export async function viewSeries(db: Db, id: number): Promise<Series> {
  const row = await findSeries(db, id);
  const ids = await tournamentsIn(db, id).execute();
  const tournaments = await listWithTimes(
    db,
    ids.map(({ tournamentId }) => tournamentId),
  );
  const table = row.kind === "season" ? (await loadTable(db, id)).slice(0, SERIES_LIMITS.tableRows) : [];
  const people = await loadPeople(
    db,
    table.map(({ userId }) => userId),
  );
  return {
    ...(await summariser(db, [row]))(row),
    tournaments,
    schedule: tournaments
      .flatMap(({ id: tournamentId, times }) => times.map((time) => ({ ...time, tournamentId })))
      .sort((a, b) => a.startsAt.localeCompare(b.startsAt)),
    table: table.map((standing) => ({
      ...standing,
      user: billedAs(people.get(standing.userId), standing.crewName),
    })),
  };
}
