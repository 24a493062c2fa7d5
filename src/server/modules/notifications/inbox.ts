import type { Page } from "../../../contract/api/fields.ts";
import type { Notification } from "../../../contract/api/notifications.ts";
import { sentenceOf, wordNotification } from "../../../contract/notification-kinds.ts";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import {
  cutPage,
  type Db,
  decodeCursor,
  desc,
  now,
  placeIn,
  prepared,
  type Slots,
} from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { countUnreadGroups, type GroupsAsked, selectGroups } from "./groups.ts";
import { signalInboxes } from "./notify.ts";
import { prepareWords } from "./wording.ts";

type PageOfInbox = Page & { before?: number };

const ABOVE_ALL_IDS = 2 ** 31 - 1;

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
  const loadPage = prepared((db, asked: GroupsAsked) =>
    selectGroups(db, things, asked).select(placeIn([desc("newest.id")])),
  );
  const loadUnread = prepared((_db, { userId }: Slots<{ userId: number }>) =>
    countUnreadGroups(things, userId),
  );

  async function loadGroups(userId: number, { before = ABOVE_ALL_IDS, ...page }: PageOfInbox) {
    const [last = before] = page.cursor?.after ? decodeCursor(page.cursor.after, 1).map(Number) : [];
    const asked = { userId, before: Math.min(before, last), offset: page.offset, limit: page.limit + 1 };
    return cutPage(await loadPage(db, asked), page);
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
