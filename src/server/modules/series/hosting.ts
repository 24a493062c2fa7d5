import type { SeriesWords } from "../../../contract/api/series.ts";
import { SERIES_LIMITS as LIMITS, type SeriesKind } from "../../../contract/series.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, anyOf, type Db, transact } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";
import {
  changeAsOrganiser,
  changeTournament,
  logAct,
  publishSeeds,
  seedsAsOfNow,
} from "../tournaments/index.ts";
import { entrantKey } from "./season.ts";
import { picturesOf, type SeriesRow } from "./tables.ts";
import { findSeries, loadTable, tournamentsIn } from "./views.ts";

interface Target {
  id: number;
  tournamentId: number;
}

const useOf = (id: number) => `series:${id}`;

async function findOwn(tx: Db, id: number, userId: number): Promise<SeriesRow> {
  const series = await findSeries(tx, id);
  if (series.hostId !== userId) throw forbidden("not_host", msg("Only its host can do that."));
  return series;
}

async function reword(tx: Db, before: SeriesRow, words: Partial<SeriesWords>): Promise<void> {
  const { id, hostId } = before;
  const { title, description, posterMediaId = before.posterMediaId } = words;
  const sponsors = (words.sponsors ?? before.sponsors).map(({ name, logoMediaId }) => ({
    name,
    logoMediaId: logoMediaId ?? null,
  }));
  const [had, mediaIds] = [picturesOf(before), picturesOf({ posterMediaId, sponsors })];
  for (const mediaId of mediaIds)
    if (!had.includes(mediaId)) await claimMedia(tx, hostId, mediaId, ["image"]);
  await tx
    .updateTable("series")
    .set({ title, description, posterMediaId, sponsors: JSON.stringify(sponsors) })
    .where("id", "=", id)
    .execute();
  await setGrant(tx, useOf(id), { mediaIds, audience: "everyone" });
}

export async function createSeries(
  tx: Db,
  hostId: number,
  { kind, ...words }: SeriesWords & { kind: SeriesKind },
): Promise<number> {
  await acquireLock(tx, "series", hostId);
  const own = await tx
    .selectFrom("series")
    .select("id")
    .where("hostId", "=", hostId)
    .where("isRemoved", "=", false)
    .execute();
  if (own.length >= LIMITS.perHost)
    throw conflict(
      "too_many_series",
      msg("You already host {count} events and seasons. Delete one first.", { count: LIMITS.perHost }),
    );
  const made = await tx
    .insertInto("series")
    .values({ kind, hostId, title: words.title, description: "", sponsors: "[]" })
    .returningAll()
    .executeTakeFirstOrThrow();
  await reword(tx, made, words);
  return made.id;
}

export const editSeries = (db: Db, id: number, userId: number, words: Partial<SeriesWords>) =>
  transact(db, async (tx) => reword(tx, await findOwn(tx, id, userId), words));

export async function eraseSeries(tx: Db, ids: number[]): Promise<void> {
  await dropGrant(tx, ...ids.map(useOf));
  await tx.deleteFrom("series").where("id", "=", anyOf(ids)).execute();
}

export const deleteSeries = (db: Db, id: number, userId: number) =>
  transact(db, async (tx) => eraseSeries(tx, [(await findOwn(tx, id, userId)).id]));

const notItsHost = () => forbidden("not_host", msg("Only a tournament's host chooses its event and season."));

type Membership = { tournamentId: number } & ({ kind: SeriesKind } | { seriesId: number });

async function takeOut(platform: Platform, tx: Db, membership: Membership, actorId: number): Promise<void> {
  const left = await tx
    .deleteFrom("seriesTournaments")
    .where((eb) => eb.and(membership))
    .returning(["seriesId", "kind as seriesKind"])
    .executeTakeFirst();
  if (left)
    await logAct(platform, tx, membership.tournamentId, { actorId, act: { kind: "series_left", ...left } });
}

/** It leaves whichever other event, or season, it was in. Those set its sponsors and its points, so it is the host's choice. */
export function addTournament(
  platform: Platform,
  db: Db,
  { id, tournamentId }: Target,
  userId: number,
): Promise<void> {
  return transact(db, async (tx) => {
    const { kind } = await findOwn(tx, id, userId);
    await changeTournament(platform, tx, tournamentId, async (_tx, { hostId }) => {
      if (hostId !== userId) throw notItsHost();
      const held = await tournamentsIn(tx, id).execute();
      if (held.some((each) => each.tournamentId === tournamentId)) return;
      if (held.length >= LIMITS.tournaments)
        throw conflict(
          "series_full",
          msg("An event or season holds at most {count} tournaments.", { count: LIMITS.tournaments }),
        );
      await takeOut(platform, tx, { tournamentId, kind }, userId);
      await tx.insertInto("seriesTournaments").values({ tournamentId, kind, seriesId: id }).execute();
      await logAct(platform, tx, tournamentId, {
        actorId: userId,
        act: { kind: "series_joined", seriesId: id, seriesKind: kind },
      });
    });
  });
}

export function removeTournament(
  platform: Platform,
  { id, tournamentId }: Target,
  userId: number,
): Promise<void> {
  return transact(platform.db, async (tx) => {
    const series = await findSeries(tx, id);
    await changeTournament(platform, tx, tournamentId, async (_tx, { hostId }) => {
      if (hostId !== userId && series.hostId !== userId) throw notItsHost();
      await takeOut(platform, tx, { tournamentId, seriesId: id }, userId);
    });
  });
}

export function seedBySeason(
  platform: Platform,
  { id, tournamentId }: Target,
  userId: number,
): Promise<void> {
  return transact(platform.db, async (tx) => {
    if ((await findSeries(tx, id)).kind !== "season")
      throw conflict("not_a_season", msg("Only a season has a table to seed by."));
    await changeAsOrganiser(platform, tx, tournamentId, userId, async (_tx, { members }) => {
      const table = await loadTable(tx, id);
      const places = new Map(table.map((row) => [entrantKey(row), row.place]));
      const placesById = new Map(members.map((member) => [member.userId, places.get(entrantKey(member))]));
      const placeOf = (entrantId: number) => placesById.get(entrantId) ?? table.length + 1;
      const order = (await seedsAsOfNow(tx, tournamentId)).sort((a, b) => placeOf(a) - placeOf(b));
      await publishSeeds(platform, tx, tournamentId, userId, order);
    });
  });
}
