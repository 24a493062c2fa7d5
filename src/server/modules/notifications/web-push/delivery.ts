import type { Selectable } from "kysely";
import type { DeviceNotice } from "../../../../contract/notifications.ts";
import { t } from "../../../../contract/words.ts";
import { anyOf, type Db, now, readClock } from "../../../platform/database/index.ts";
import { defineJob, type JobHandler } from "../../../platform/jobs/index.ts";
import { inLanguage, inStoredLanguage, languageOfAccount } from "../../../platform/languages.ts";
import type { Notifiables } from "../../../platform/notifiable.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { PushSubscriptionsTable } from "../tables.ts";
import { wordForSending } from "../wording.ts";
import { pushKeys } from "./keys.ts";

const BATCH_SIZE = 50;
const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [30_000, 300_000];
/** A phone that has been off for longer is better served by the inbox than by stale news. */
const KEPT_SECONDS = 4 * 60 * 60;
const GONE = [404, 410];

/** Words that name nothing which can be taken back, or notifications to word as they are sent. */
type News =
  | { notice: DeviceNotice }
  | {
      notificationIds: number[];
      /** For a digest: how many others each stands for. */
      more?: number[];
    };
type Delivery = News & { sessionIds: number[]; retries: number };

const deliverJob = defineJob<Delivery>("notifications:push", { lane: "push" });

/** These people's logins that have asked for pushes. */
export const selectLogins = (db: Db, userIds: number[]) =>
  db
    .selectFrom("pushSubscriptions")
    .innerJoin("sessions", "sessions.id", "sessionId")
    .select(["sessionId", "userId"])
    .where("userId", "=", anyOf(userIds))
    .where("expiresAt", ">", now);

async function loadLoginBatches(tx: Db, userIds: number[]) {
  if (userIds.length === 0) return [];
  const logins = await selectLogins(tx, userIds).execute();
  return Array.from({ length: Math.ceil(logins.length / BATCH_SIZE) }, (_, batch) =>
    logins.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE),
  );
}

const queueFor = (tx: Db, logins: { sessionId: number }[], news: News, options?: { priority: number }) =>
  deliverJob.queue(
    tx,
    { ...news, sessionIds: logins.map(({ sessionId }) => sessionId), retries: 0 },
    options,
  );

/** Sends a notice to each device on which this person asked for them, once `tx` commits. */
export async function pushToDevices(tx: Db, userId: number, word: () => Promise<DeviceNotice>) {
  for (const logins of await loadLoginBatches(tx, [userId])) {
    const reader = await tx
      .selectFrom("users")
      .select(languageOfAccount().as("language"))
      .where("id", "=", userId)
      .executeTakeFirst();
    await queueFor(tx, logins, { notice: await inStoredLanguage(reader?.language, word) });
  }
}

export async function pushNotifications(
  tx: Db,
  told: { id: number; userId: number; more?: number }[],
  options?: { priority: number },
): Promise<void> {
  const newsOf = new Map(told.map((news) => [news.userId, news]));
  for (const logins of await loadLoginBatches(tx, [...newsOf.keys()])) {
    const batch = logins.flatMap(({ userId }) => newsOf.get(userId) ?? []);
    const news = { notificationIds: batch.map(({ id }) => id), more: batch.map(({ more = 0 }) => more) };
    await queueFor(tx, logins, news, options);
  }
}

/** Returns the way to find each person's notice, of which there is none if they may no longer see it. */
async function wordNews(db: Db, things: Notifiables, news: News) {
  if ("notice" in news) return () => news.notice;
  const worded = await wordForSending(db, things, news.notificationIds);
  return (userId: number): DeviceNotice | undefined => {
    const own = worded.find((one) => one.userId === userId);
    if (!own) return;
    const { id, sentence: title, detail, path, groupKey: tag } = own;
    const more = news.more?.[news.notificationIds.indexOf(id)];
    if (!more) return { title, body: detail, path, tag };
    const body = inLanguage(own.language, () =>
      t("{detail} {more, plural, one {# more update is} other {# more updates are}} in your inbox.", {
        detail,
        more,
      }),
    );
    return { title, body, path: "/notifications", tag };
  };
}

/** The push service's status, or 503 if it gave none. */
async function send(platform: Platform, device: Selectable<PushSubscriptionsTable>, notice: DeviceNotice) {
  const { generateRequestDetails } = await import("web-push");
  const subject = `https://${new URL(platform.publicUrl).host}`;
  const { endpoint, headers, body } = generateRequestDetails(
    { endpoint: device.endpoint, keys: { p256dh: device.publicKey, auth: device.authSecret } },
    JSON.stringify(notice),
    { TTL: KEPT_SECONDS, vapidDetails: { subject, ...pushKeys(platform) } },
  );
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(endpoint, { method: "POST", headers, body, redirect: "manual", signal });
    await response.body?.cancel();
    return response.status;
  } catch {
    return 503;
  }
}

async function deliver(platform: Platform, things: Notifiables, delivery: Delivery): Promise<void> {
  const { sessionIds, retries } = delivery;
  const { db, log } = platform;
  const devices = await db
    .selectFrom("pushSubscriptions")
    .innerJoin("sessions", "sessions.id", "sessionId")
    .selectAll("pushSubscriptions")
    .select("userId")
    .where("sessionId", "=", anyOf(sessionIds))
    .execute();
  const noticeFor = await wordNews(db, things, delivery);
  const toRetry: number[] = [];

  const sending = devices.map(async (device) => {
    const notice = noticeFor(device.userId);
    if (!notice) return;
    const status = await send(platform, device, notice);
    if (GONE.includes(status)) {
      await db.deleteFrom("pushSubscriptions").where("endpoint", "=", device.endpoint).execute();
    } else if (status === 429 || status >= 500) toRetry.push(device.sessionId);
    else if (status >= 300) log.warn({ status, host: new URL(device.endpoint).host }, "a push was refused");
  });
  await Promise.all(sending);

  // Only those that failed, so that nobody's phone rings twice.
  const delay = RETRY_DELAYS_MS[retries];
  if (toRetry.length === 0 || !delay) return;
  const runAt = new Date((await readClock(db)).getTime() + delay);
  await deliverJob.queue(db, { ...delivery, sessionIds: toRetry, retries: retries + 1 }, { runAt });
}

export const pushDeliveries = (platform: Platform, things: Notifiables): JobHandler =>
  deliverJob.handle((delivery) => deliver(platform, things, delivery));
