import type { Generated, Selectable } from "kysely";
import type { AttachmentRef } from "../../../contract/api/messages.ts";

/** How one side has taken a conversation. Whoever writes has accepted it. */
export type Standing = "accepted" | "requested" | "declined";

interface MessagesTable {
  id: Generated<number>;
  senderId: number;
  recipientId: number;
  content: string;
  attachmentKind: AttachmentRef["kind"] | null;
  attachmentId: number | null;
  removed: Generated<boolean>;
  createdAt: Generated<Date>;
}
export type MessageRow = Selectable<MessagesTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    messages: MessagesTable;
    conversations: {
      userId: number;
      otherId: number;
      standing: Standing;
      lastMessageId: number;
      readUpTo: Generated<number>;
      createdAt: Generated<Date>;
    };
  }
}
