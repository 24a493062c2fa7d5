import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Notification } from "../../../contract/api/notifications.ts";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import { type Db, desc, now, readPage } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { wantsToSee } from "../social/index.ts";
import { signalInboxes } from "./notify.ts";

/** One person may be behind many in a group, so more are read than are shown. */
const RECENT_ACTORS = 50;

/** Blocks and mutes are asked here as well as on sending, since they may have come later. */
function inboxOf(db: Db, userId: number) {
  return db
    .selectFrom("notifications")
    .where("userId", "=", userId)
    .where("shown", "=", true)
    .where((eb) => eb("actorId", "is", null).or(wantsToSee(userId, sql.ref("notifications.actorId"))));
}

function loadGroups(db: Db, userId: number, { before, ...page }: Page & { before?: number }) {
  const newestId = sql<number>`max(id)`;
  let groups = inboxOf(db, userId)
    .select([
      newestId.as("newestId"),
      sql<number>`count(distinct actor_id)`.as("actorCount"),
      sql<(number | null)[]>`(array_agg(actor_id order by id desc))[1:${RECENT_ACTORS}]`.as("actorIds"),
    ])
    .groupBy(["groupKey", "readAt"]);
  if (before) groups = groups.having(newestId, "<", before);
  const listed = db
    .selectFrom(groups.as("groups"))
    .innerJoin("notifications", "notifications.id", "groups.newestId")
    .select(["id", "kind", "title", "detail", "path", "readAt", "createdAt", "actorCount", "actorIds"]);
  return readPage(listed, page, [desc("newestId")]);
}

const firstActors = (ids: (number | null)[]) =>
  [...new Set(ids.filter((id) => id !== null))].slice(0, NOTIFICATION_LIMITS.actorsShown);

export async function listNotifications(
  db: Db,
  userId: number,
  page: Page & { before?: number },
): Promise<Notification[]> {
  const groups = await loadGroups(db, userId, page);
  const people = await loadPeople(
    db,
    groups.flatMap(({ actorIds }) => firstActors(actorIds)),
  );
  return groups.map(({ actorIds, readAt, createdAt, ...group }) => ({
    ...group,
    actors: firstActors(actorIds).map((id) => people.get(id)),
    isRead: readAt !== null,
    createdAt: createdAt.toISOString(),
  }));
}

export function countUnread(db: Db, userId: number): Promise<{ count: number }> {
  return inboxOf(db, userId)
    .select(sql<number>`count(distinct group_key)`.as("count"))
    .where("readAt", "is", null)
    .executeTakeFirstOrThrow();
}

/** Marks no further than `upTo`, so that what arrived after the reader looked stays unread. */
export async function markRead(platform: Platform, userId: number, upTo: number, scope: "all" | "group") {
  const { db } = platform;
  const itsGroup = db.selectFrom("notifications").select("groupKey").where("id", "=", upTo);
  await db
    .updateTable("notifications")
    .set({ readAt: now })
    .where("userId", "=", userId)
    .where("readAt", "is", null)
    .where("id", "<=", upTo)
    .$if(scope === "group", (query) => query.where("groupKey", "=", itsGroup.where("userId", "=", userId)))
    .execute();
  signalInboxes(platform, db, [{ userId }]);
}
