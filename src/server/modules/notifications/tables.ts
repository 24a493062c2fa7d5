import type { Generated, Selectable } from "kysely";
import type { Facts, NotificationKind } from "../../../contract/notification-kinds.ts";
import type { DigestChannel } from "../../../contract/notifications.ts";

interface NotificationsTable {
  id: Generated<number>;
  userId: number;
  kind: NotificationKind;
  actorId: number | null;
  subject: string;
  source: string;
  groupKey: string;
  facts: Facts | null;
  /** These three are set only on rows from releases that stored words. */
  title: string | null;
  detail: string | null;
  path: string | null;
  shown: boolean;
  createdAt: Generated<Date>;
  readAt: Date | null;
}
export type NotificationRow = Selectable<NotificationsTable>;

export interface PushSubscriptionsTable {
  sessionId: number;
  endpoint: string;
  publicKey: string;
  authSecret: string;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    notifications: NotificationsTable;
    digests: { userId: number; channel: DigestChannel; firstId: number | null; dueAt: Date };
    pushSubscriptions: PushSubscriptionsTable;
    notificationSettings: {
      userId: number;
      kind: NotificationKind;
      inbox: Generated<boolean>;
      email: Generated<boolean>;
    };
  }
}
