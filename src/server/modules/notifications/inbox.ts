import { type Expression, sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Notification } from "../../../contract/api/notifications.ts";
import { sentenceOf, wordNotification } from "../../../contract/notification-kinds.ts";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import {
  cutPage,
  type Db,
  desc,
  now,
  placeIn,
  prepared,
  readPage,
  type Slots,
} from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { signalInboxes } from "./notify.ts";
import { isReadable } from "./visibility.ts";
import { prepareWords } from "./wording.ts";

/** One person may be behind many in a group, so more are read than are shown. */
const RECENT_ACTORS = 50;

type PageOfInbox = Page & { before?: number };

function inboxOf(db: Db, things: Notifiables, userId: Expression<number>) {
  return db
    .selectFrom("notifications")
    .where("userId", "=", userId)
    .where("shown", "=", true)
    .where(isReadable(things, sql<number>`${userId}::int`));
}

const NEWEST_FIRST = [desc("newestId")];

function selectGroups(db: Db, things: Notifiables, userId: Expression<number>, before?: number) {
  const groups = inboxOf(db, things, userId)
    .select([
      sql<number>`max(id)`.as("newestId"),
      sql<number>`count(distinct actor_id)`.as("actorCount"),
      sql<(number | null)[]>`(array_agg(actor_id order by id desc))[1:${RECENT_ACTORS}]`.as("actorIds"),
    ])
    .groupBy(["groupKey", "readAt"])
    .$if(before !== undefined, (query) => query.having(sql<boolean>`max(id) < ${before}`));
  return db
    .selectFrom(groups.as("groups"))
    .innerJoin("notifications", "notifications.id", "groups.newestId")
    .selectAll("notifications")
    .select(["actorCount", "actorIds"])
    .select(sql<string | null>`(select time_zone from users where id = ${userId})`.as("timeZone"));
}

const firstActors = (ids: (number | null)[]) =>
  [...new Set(ids.filter((id) => id !== null))].slice(0, NOTIFICATION_LIMITS.actorsShown);

/** One whose sentence names nothing, such as a follow, takes that sentence for its title. */
function titled(notification: Notification): Notification {
  if (notification.title) return notification;
  const names = notification.actors.map((actor) => actor.displayName);
  const wantsTitle = wordNotification(notification, names).some(({ text }) => text === "");
  return wantsTitle ? notification : { ...notification, title: sentenceOf(notification, names) };
}

export function openInbox(db: Db, things: Notifiables) {
  // With each module's condition in them, these take longer to plan than to run.
  const loadFirstPage = prepared((db, { userId, limit }: Slots<{ userId: number; limit: number }>) =>
    selectGroups(db, things, userId).select(placeIn(NEWEST_FIRST)).orderBy("newestId", "desc").limit(limit),
  );
  const loadUnread = prepared((db, { userId }: Slots<{ userId: number }>) =>
    inboxOf(db, things, userId)
      .select(sql<number>`count(distinct group_key)`.as("count"))
      .where("readAt", "is", null),
  );

  async function loadGroups(userId: number, { before, ...page }: PageOfInbox) {
    const isFirst = !(before || page.offset || page.cursor?.after);
    if (isFirst) return cutPage(await loadFirstPage(db, { userId, limit: page.limit + 1 }), page);
    return readPage(selectGroups(db, things, sql.val(userId), before), page, NEWEST_FIRST);
  }

  return {
    async list(userId: number, page: PageOfInbox): Promise<Notification[]> {
      const groups = await loadGroups(userId, page);
      const actorIds = groups.flatMap((group) => firstActors(group.actorIds));
      const { people, word } = await prepareWords(db, things, groups, actorIds);
      return groups.map((group) =>
        titled({
          id: group.id,
          kind: group.kind,
          ...word(group),
          actors: firstActors(group.actorIds).map((id) => people.get(id)),
          actorCount: group.actorCount,
          isRead: group.readAt !== null,
          createdAt: group.createdAt.toISOString(),
        }),
      );
    },
    async countUnread(userId: number): Promise<{ count: number }> {
      const [unread = { count: 0 }] = await loadUnread(db, { userId });
      return unread;
    },
  };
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
