import { sql } from "kysely";
import { MESSAGES_SIGNAL } from "../../../contract/messages.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPair, lockPair } from "./pairs.ts";
import { decideTerms } from "./rules.ts";

const updateSide = (db: Db, userId: number, otherId: number) =>
  db.updateTable("conversations").where((eb) => eb.and({ userId, otherId }));

export function answerRequest(
  { db, push }: Platform,
  userId: number,
  otherId: number,
  standing: "accepted" | "declined",
): Promise<void> {
  return transact(db, async (tx) => {
    await lockPair(tx, userId, otherId);
    const pair = await loadPair(tx, userId, otherId);
    if (!pair.me.standing) throw notFound(msg("That message request doesn't exist."));
    if (standing === "declined" && !decideTerms(pair).isRequest) {
      throw conflict(
        "already_accepted",
        msg("This is no longer a request. Block them to stop their messages."),
      );
    }
    await updateSide(tx, userId, otherId).set({ standing }).execute();
    push.signal(tx, `user:${userId}`, MESSAGES_SIGNAL);
    if (standing === "accepted") push.signal(tx, `user:${otherId}`, MESSAGES_SIGNAL);
  });
}

/** The mark never moves back, nor past the last message. */
export async function markRead({ push }: Platform, db: Db, userId: number, otherId: number, upTo: number) {
  await updateSide(db, userId, otherId)
    .set({ readUpTo: sql`greatest(read_up_to, least(${upTo}, last_message_id))` })
    .execute();
  push.signal(db, `user:${userId}`, MESSAGES_SIGNAL);
}
