import { sql } from "kysely";
import { type Db, verifyCounters } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { assertMayWatch } from "../access.ts";

export async function setLike({ db, push }: Platform, id: number, viewer: Viewer, isLiked: boolean) {
  await assertMayWatch(db, id, viewer);
  const change = isLiked
    ? sql`insert into stream_likes values (${id}, ${viewer.id}) on conflict do nothing returning 1 as step`
    : sql`delete from stream_likes where stream_id = ${id} and user_id = ${viewer.id} returning -1 as step`;
  const { numAffectedRows } = await sql`
    with changed as (${change})
    update streams set likes = likes + step from changed where id = ${id}`.execute(db);
  if (numAffectedRows) push.signal(db, `stream:${id}`);
}

export async function noteView({ db, folder }: Platform, id: number, viewer: Viewer | null, address: string) {
  const { userId, startedAt } = await assertMayWatch(db, id, viewer);
  if (!startedAt || userId === viewer?.id) return;
  // The stream's id is in the hash, so that a guest can't be followed from one stream to the next.
  const watcher = viewer ? String(viewer.id) : keyedHash(folder, `stream-view:${id}:${address}`);
  await sql`
    with seen as (insert into stream_views values (${id}, ${watcher}) on conflict do nothing returning 1)
    update streams set views = views + 1 from seen where id = ${id}`.execute(db);
}

export function verifyMarks(db: Db): Promise<string[]> {
  return verifyCounters(db, "streams", "Stream", {
    likes: sql`select count(*) from stream_likes where stream_id = id`,
    views: sql`select count(*) from stream_views where stream_id = id`,
  });
}
