import { sql } from "kysely";
import { NOTIFICATION_KINDS, NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import { anyOf, type Db, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Notice, wordSubject } from "./notice.ts";
import { unsubscribeUrl } from "./unsubscribe.ts";

function findAddressees(db: Db, { kind, actorId }: Notice, userIds: number[]) {
  const isNotFlooded = sql<boolean>`(
    select count(*) from notifications
    where user_id = users.id and kind = ${kind} and created_at > ${secondsFromNow(-60 * 60)}
  ) <= ${NOTIFICATION_LIMITS.lettersPerHour}`;
  return db
    .selectFrom("users")
    .leftJoin("notificationSettings as setting", (join) =>
      join.onRef("setting.userId", "=", "users.id").on("setting.kind", "=", kind),
    )
    .select(["users.id", "users.email"])
    .where("users.id", "=", anyOf(userIds))
    .where("users.kind", "=", "person")
    .where("emailVerified", "=", true)
    .where("setting.email", "is not", false)
    .$if(Boolean(actorId), (query) => query.where(isNotFlooded))
    .execute();
}

/** Emails a notice to those of `userIds` who have a verified address and haven't turned its kind off. */
export async function sendLetters(platform: Platform, tx: Db, notice: Notice, userIds: number[]) {
  const { mail, publicUrl } = platform;
  const { emailed, label } = NOTIFICATION_KINDS[notice.kind];
  if (!mail.isSetUp || !emailed || notice.inboxOnly || userIds.length === 0) return;

  const subject = await wordSubject(tx, notice);
  for (const { id, email } of await findAddressees(tx, notice, userIds)) {
    const stopUrl = unsubscribeUrl(platform, id, notice.kind);
    const paragraphs = [
      `${subject}.`,
      notice.detail,
      `${publicUrl}${notice.path}`,
      `To stop emails about ${label.toLowerCase()}:\n${stopUrl}`,
    ];
    const text = paragraphs.filter(Boolean).join("\n\n");
    await mail.queue(tx, { to: email, subject, text, unsubscribeUrl: stopUrl });
  }
}
