// An edit shares its sources with whatever else uses them, and copies none.

import { sql } from "kysely";
import { MEDIA_LIMITS } from "../../../../contract/media.ts";
import { anyOf, type Db, isTrue, now, readClock } from "../../../platform/database/index.ts";
import { dropGrant, setGrant, visibleTo } from "../grants.ts";
import type { MediaRow } from "../tables.ts";
import { type Edit, sourceIdsOf } from "./edit.ts";

const useOf = (mediaId: number) => `edit:${mediaId}`;

export const findEdit = (db: Db, mediaId: number) =>
  db.selectFrom("mediaEdits").selectAll().where("mediaId", "=", mediaId).executeTakeFirst();

/** Those of these uploads that this person may still see. */
export const selectSources = (db: Db, userId: number, ids: number[]) =>
  db
    .selectFrom("media")
    .selectAll()
    .where("id", "=", anyOf(ids))
    .where(visibleTo({ id: userId, role: "user" }));

/** Whether this is a render, and one of its sources has been deleted, hidden or removed. */
export async function hasLostSource(db: Db, { id, ownerId }: MediaRow): Promise<boolean> {
  const made = await findEdit(db, id);
  if (!made) return false;
  const ids = sourceIdsOf(made.edit);
  return (await selectSources(db, ownerId, ids).execute()).length < ids.length;
}

/** Keeps the owner's own sources until the last rendition is made. Someone else's stay theirs to delete. */
export async function holdSources(tx: Db, { id, ownerId }: MediaRow, edit: Edit): Promise<void> {
  const own = await selectSources(tx, ownerId, sourceIdsOf(edit))
    .where("ownerId", "=", ownerId)
    .forShare()
    .execute();
  const expiresAt = new Date((await readClock(tx)).getTime() + MEDIA_LIMITS.keptHours * 60 * 60 * 1000);
  await setGrant(tx, useOf(id), { mediaIds: own.map((source) => source.id), audience: "private", expiresAt });
}

export const releaseSources = (db: Db, mediaId: number) => dropGrant(db, useOf(mediaId));

/** Whether an edit has renditions still to come. */
export const holdsSources = (db: Db, mediaId: number) =>
  isTrue(db, sql`exists (select from media_grants where use = ${useOf(mediaId)} and expires_at > ${now})`);
