import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { type NotificationKind, wordUnsubscribe } from "../../../contract/notification-kinds.ts";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import { anyOf, type Db, secondsFromNow } from "../../platform/database/index.ts";
import { defineJob, type JobHandler } from "../../platform/jobs/index.ts";
import { inLanguage } from "../../platform/languages.ts";
import { MAIL_JOB } from "../../platform/mail.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { unsubscribeUrl } from "./unsubscribe.ts";
import { wordForSending } from "./wording.ts";

const letterJob = defineJob<{ notificationId: number; letterId: string }>("notifications:letter", MAIL_JOB);

/** Those of `userIds` who have a verified address and haven't turned this kind off. */
export function selectAddressees(db: Db, kind: NotificationKind, userIds: number[]) {
  return db
    .selectFrom("users")
    .leftJoin("notificationSettings as setting", (join) =>
      join.onRef("setting.userId", "=", "users.id").on("setting.kind", "=", kind),
    )
    .select(["users.id", "users.email"])
    .where("users.id", "=", anyOf(userIds))
    .where("users.kind", "=", "person")
    .where("emailVerified", "=", true)
    .where("setting.email", "is not", false);
}

/** `isCapped` is for news that someone can cause at will. */
export async function queueLetters(
  tx: Db,
  kind: NotificationKind,
  told: { id: number; userId: number }[],
  isCapped: boolean,
): Promise<void> {
  const isNotFlooded = sql<boolean>`(
    select count(*) from notifications
    where user_id = users.id and kind = ${kind} and created_at > ${secondsFromNow(-60 * 60)}
  ) <= ${NOTIFICATION_LIMITS.lettersPerHour}`;
  const userIds = told.map(({ userId }) => userId);
  const addressees = await selectAddressees(tx, kind, userIds)
    .$if(isCapped, (query) => query.where(isNotFlooded))
    .execute();
  const wanted = new Set(addressees.map(({ id }) => id));
  for (const { id, userId } of told) {
    if (wanted.has(userId)) await letterJob.queue(tx, { notificationId: id, letterId: randomUUID() });
  }
}

/** A letter is worded afresh for each try, which may be hours after its cause. */
export const letterDeliveries = (platform: Platform, things: Notifiables): JobHandler =>
  letterJob.handle(async ({ notificationId, letterId }, { signal }) => {
    const { db, mail, publicUrl } = platform;
    const [news] = await wordForSending(db, things, [notificationId]);
    const addressee = news && (await selectAddressees(db, news.kind, [news.userId]).executeTakeFirst());
    if (!addressee) return;

    const { userId, kind, sentence: subject, detail, path } = news;
    const stopUrl = unsubscribeUrl(platform, userId, kind);
    const paragraphs = [
      `${subject}.`,
      detail,
      `${publicUrl}${path}`,
      inLanguage(news.language, () => wordUnsubscribe(kind, stopUrl)),
    ];
    const text = paragraphs.filter(Boolean).join("\n\n");
    const letter = { to: addressee.email, subject, text, language: news.language, unsubscribeUrl: stopUrl };
    await mail.send({ id: letterId, ...letter }, signal);
  });
