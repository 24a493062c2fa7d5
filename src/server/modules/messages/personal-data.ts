import { sql } from "kysely";
import { MESSAGES_SIGNAL } from "../../../contract/messages.ts";
import { t } from "../../../contract/words.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { usernameOf } from "../accounts/index.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    messages: sql`
      select ${usernameOf("messages.senderId")} as sender, ${usernameOf("messages.recipientId")} as recipient,
        case when not removed then content end as content, attachment_kind, attachment_id, created_at
      from messages where ${userId} in (sender_id, recipient_id) order by id`,
  }),

  async consequences(db, userId) {
    const conversations = await countRows(db, sql`conversations where user_id = ${userId}`);
    return conversations
      ? [
          t(
            "We delete {conversations, plural, one {your conversation} other {your # conversations}}, for both sides.",
            { conversations },
          ),
        ]
      : [];
  },

  async erase(tx, userId) {
    const sides = await tx
      .deleteFrom("conversations")
      .where((eb) => eb.or({ userId, otherId: userId }))
      .returning("userId")
      .execute();
    for (const side of sides) platform.push.signal(tx, `user:${side.userId}`, MESSAGES_SIGNAL);
    await tx
      .deleteFrom("messages")
      .where((eb) => eb.or({ senderId: userId, recipientId: userId }))
      .execute();
  },
});
