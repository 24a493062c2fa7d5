// What counts against an account's quota.
import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { OwnUpload } from "../../../contract/api/media.ts";
import { MEGABYTE } from "../../../contract/units.ts";
import { type Db, desc, now, readPage } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { playsDraft } from "./drafts.ts";
import { loadMedia } from "./views.ts";
import { isWithheld } from "./withholding.ts";

const bytesHeld = sql<number>`(
  coalesce((select sum(bytes) from media_files where media_id = media.id), 0) + coalesce((
    select bytes + case when media.status = 'processing' or ${playsDraft} then expected_bytes else 0 end
    from media_originals where media_id = media.id
  ), (select expected_bytes from media_edits where media_id = media.id and media.status = 'processing'), 0)
)::bigint`;

/** It was used, and every use has ended, as when its post is deleted. */
const isReleased = sql<boolean>`coalesce((
  select bool_and(coalesce(expires_at <= ${now}, false)) from media_grants where media_id = media.id
), false)`;

/** What is kept as evidence isn't named as such, or its owner would learn of the report. */
const uses = sql<string[]>`array(
  select distinct case when audience = 'moderators' then 'site' else use end from media_grants held
  where media_id = media.id and coalesce(expires_at > ${now}, true) and (audience <> 'moderators' or not exists (
    select from media_grants
    where media_id = media.id and audience <> 'moderators' and coalesce(expires_at > ${now}, true)
  ))
  order by 1
)`;

const selectOwn = (db: Db, ownerId: number) =>
  db
    .selectFrom("media")
    .select(["id", bytesHeld.as("bytes")])
    .where("ownerId", "=", ownerId);

/** Nobody can delete what a moderator removed, so nobody is charged for it. */
const selectCounted = (db: Db, ownerId: number) =>
  selectOwn(db, ownerId).where((eb) => eb.not(eb.or([isReleased, isWithheld()])));

/** Uploads that are kept only in case they are used again. They give way to new ones, oldest first. */
export const listReleased = (db: Db, ownerId: number) =>
  selectOwn(db, ownerId).where(isReleased).orderBy("id").execute();

/** An unfinished upload counts in full, so that the room is still there at its end. */
export async function readUsage({ settings }: Platform, db: Db, ownerId: number) {
  const { rows } = await sql<{ bytes: number }>`
    select coalesce(sum(bytes), 0)::bigint as bytes from (
      select bytes from ${selectCounted(db, ownerId)} counted
      union all select bytes from uploads where owner_id = ${ownerId} and media_id is null
      union all select bytes from reservations where owner_id = ${ownerId} and expires_at > ${now}
    ) held`.execute(db);
  return { usedBytes: rows[0]?.bytes ?? 0, quotaBytes: settings.MEDIA_QUOTA_MB * MEGABYTE };
}

export async function listUploads(db: Db, ownerId: number, page: Page): Promise<OwnUpload[]> {
  const listed = selectCounted(db, ownerId).select(["createdAt", uses.as("uses")]);
  const rows = await readPage(listed, page, [desc(bytesHeld), desc("id")]);
  const shown = await loadMedia(
    db,
    rows.map(({ id }) => id),
  );
  return rows.flatMap(({ id, createdAt, ...row }) => {
    const media = shown.find(id);
    return media ? { ...row, media, createdAt: createdAt.toISOString() } : [];
  });
}
