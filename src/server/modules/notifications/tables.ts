import type { Generated } from "kysely";
import type { NotificationKind } from "../../../contract/notifications.ts";

export interface PushSubscriptionsTable {
  sessionId: number;
  endpoint: string;
  publicKey: string;
  authSecret: string;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    notifications: {
      id: Generated<number>;
      userId: number;
      kind: NotificationKind;
      actorId: number | null;
      subject: string;
      source: string;
      groupKey: string;
      title: string;
      detail: string;
      path: string;
      shown: boolean;
      createdAt: Generated<Date>;
      readAt: Date | null;
    };
    pushSubscriptions: PushSubscriptionsTable;
    notificationSettings: {
      userId: number;
      kind: NotificationKind;
      inbox: Generated<boolean>;
      email: Generated<boolean>;
    };
  }
}
