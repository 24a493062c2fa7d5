// Who may know of a stream, and who may watch it.

import { type Expression, sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { forbidden, notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { wasDeleted } from "../accounts/index.ts";
import { maySee } from "../social/index.ts";
import type { StreamRow } from "./tables.ts";

export const isModerator = (viewer: Viewer | null) => viewer !== null && hasRole(viewer.role, "moderator");

/** For a query on `streams`. No block touches a battle's entry. */
export const isKnownTo = (readerId: number | Expression<number> | undefined) => sql<boolean>`(
  (streams.battle_id is not null or ${maySee(readerId, sql.ref("streams.userId"))})
  and (not streams.removed or streams.user_id = ${readerId ?? 0})
)`;

/** For a query on `streams`. Nothing hides a stream from a moderator. */
export const visibleTo = (viewer: Viewer | null) =>
  isModerator(viewer) ? sql<boolean>`true` : isKnownTo(viewer?.id);

export function admits(viewer: Viewer | null) {
  if (isModerator(viewer)) return sql<boolean>`true`;
  const viewerId = viewer?.id ?? 0;
  return sql<boolean>`(
    streams.ticket_price = 0 or streams.user_id = ${viewerId}
    or exists (select from tickets where stream_id = streams.id and tickets.user_id = ${viewerId} and not refunded)
  )`;
}

export const selectVisible = (db: Db, viewer: Viewer | null) =>
  db
    .selectFrom("streams")
    .selectAll("streams")
    .select(admits(viewer).as("mayWatch"))
    .where(visibleTo(viewer))
    .where((eb) => eb.not(wasDeleted(eb.ref("streams.userId"))));

/** A stream that the viewer may know of, with a ticket or without. */
export function findStream(db: Db, id: number, viewer: Viewer | null) {
  return selectVisible(db, viewer)
    .where("streams.id", "=", id)
    .executeTakeFirstOrThrow(() => notFound(msg("That stream doesn't exist.")));
}

export async function assertMayWatch(db: Db, id: number, viewer: Viewer | null): Promise<StreamRow> {
  const stream = await findStream(db, id, viewer);
  if (!stream.mayWatch) throw forbidden("ticket_needed", msg("You need a ticket to watch this stream."));
  return stream;
}

export async function findOwnStream(db: Db, id: number, viewer: Viewer): Promise<StreamRow> {
  const stream = await findStream(db, id, viewer);
  if (stream.userId !== viewer.id) throw forbidden("not_owner", msg("That isn't your stream."));
  return stream;
}
