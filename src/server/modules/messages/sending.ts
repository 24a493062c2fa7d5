import type { NewMessage } from "../../../contract/api/messages.ts";
import { BARRIER_TEXTS, MESSAGE_LIMITS, MESSAGES_SIGNAL } from "../../../contract/messages.ts";
import type { DeviceNotice } from "../../../contract/notifications.ts";
import { msg, t } from "../../../contract/words.ts";
import { type Db, secondsFromNow, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";
import { pushToDevices } from "../notifications/index.ts";
import { loadPair, lockPair } from "./pairs.ts";
import { decideTerms } from "./rules.ts";
import type { MessageRow, Standing } from "./tables.ts";

async function assertMayAskMore(db: Db, senderId: number): Promise<void> {
  const today = await db
    .selectFrom("conversations")
    .select("userId")
    .where("otherId", "=", senderId)
    .where("standing", "<>", "accepted")
    .where("createdAt", ">", secondsFromNow(-24 * 60 * 60))
    .execute();
  if (today.length < MESSAGE_LIMITS.requestsPerDay) return;
  throw conflict(
    "too_many_requests",
    msg(
      "You have sent {count, plural, one {# message request} other {# message requests}} today. Try tomorrow.",
      { count: today.length },
    ),
  );
}

async function updateSide(
  tx: Db,
  side: { userId: number; otherId: number; standing: Standing; lastMessageId: number },
): Promise<void> {
  await tx
    .insertInto("conversations")
    .values(side)
    .onConflict((existing) => existing.columns(["userId", "otherId"]).doUpdateSet(side))
    .execute();
}

/** It leaves the text out, because a lock screen shows it to anyone. */
async function wordArrival(db: Db, senderId: number): Promise<DeviceNotice> {
  const { displayName, username } = (await loadPeople(db, [senderId])).get(senderId);
  const title = t("{displayName} sent you a message", { displayName });
  return { title, body: "", path: `/messages/${username}`, tag: `messages ${senderId}` };
}

/** The caller has checked for a block, and that the sender may see the attachment. */
export function sendMessage(
  { push }: Platform,
  db: Db,
  senderId: number,
  recipientId: number,
  { content, attachment }: NewMessage,
): Promise<MessageRow> {
  return transact(db, async (tx) => {
    if (!content && !attachment)
      throw badInput("empty_message", msg("Write something first.")).about("content");
    await lockPair(tx, senderId, recipientId);
    const pair = await loadPair(tx, senderId, recipientId);
    const { barrier } = decideTerms(pair);
    if (barrier) throw forbidden(barrier, BARRIER_TEXTS[barrier]);
    if (!pair.areFriends && !pair.them.standing) await assertMayAskMore(tx, senderId);

    const message = await tx
      .insertInto("messages")
      .values({
        senderId,
        recipientId,
        content,
        attachmentKind: attachment?.kind,
        attachmentId: attachment?.id,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const lastMessageId = message.id;
    const standing = pair.areFriends ? "accepted" : (pair.them.standing ?? "requested");
    await updateSide(tx, { userId: senderId, otherId: recipientId, standing: "accepted", lastMessageId });
    await updateSide(tx, { userId: recipientId, otherId: senderId, standing, lastMessageId });
    for (const userId of [senderId, recipientId]) push.signal(tx, `user:${userId}`, MESSAGES_SIGNAL);
    if (standing === "accepted") await pushToDevices(tx, recipientId, () => wordArrival(tx, senderId));
    return message;
  });
}
