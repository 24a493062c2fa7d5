import { MESSAGES_SIGNAL } from "../../../contract/messages.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";

const findMessage = (db: Db, id: number) =>
  db
    .selectFrom("messages")
    .selectAll()
    .where((eb) => eb.and({ id, removed: false }))
    .executeTakeFirst();

/** A moderator sees the one message that was reported, and nothing else of the conversation. */
export function reportableMessage({ push }: Platform): Reportable {
  async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
    const message = await tx
      .updateTable("messages")
      .set({ removed })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirst();
    if (!message) return;
    for (const userId of [message.senderId, message.recipientId])
      push.signal(tx, `user:${userId}`, MESSAGES_SIGNAL);
  }

  return {
    async isVisible(db, id, viewer) {
      const message = await findMessage(db, id);
      return message?.recipientId === viewer.id || message?.senderId === viewer.id;
    },
    async describe(db, id) {
      const message = await findMessage(db, id);
      if (!message) return undefined;
      const { senderId, content, attachmentKind: shared, attachmentId } = message;
      return {
        authorId: senderId,
        text: content,
        mediaIds: [],
        context: { code: shared ? `message_sharing_${shared}` : "message" },
        path: shared ? `/${shared}/${attachmentId}` : undefined,
      };
    },
    remove: (tx, id) => setRemoved(tx, id, true),
    restore: (tx, id) => setRemoved(tx, id, false),
  };
}
