import type { Selectable } from "kysely";
import type { DeviceNotice } from "../../../../contract/notifications.ts";
import { anyOf, type Db, now, readClock } from "../../../platform/database/index.ts";
import { defineJob, type JobHandler } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { PushSubscriptionsTable } from "../tables.ts";
import { pushKeys } from "./keys.ts";

const BATCH_SIZE = 50;
const TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [30_000, 300_000];
/** A phone that has been off for longer is better served by the inbox than by stale news. */
const KEPT_SECONDS = 4 * 60 * 60;
const GONE = [404, 410];

interface Delivery {
  sessionIds: number[];
  notice: DeviceNotice;
  retries: number;
}

const deliverJob = defineJob<Delivery>("notifications:push", { lane: "push" });

/** Sends a notice to each device on which these people asked for them, once `tx` commits. */
export async function pushToDevices(tx: Db, userIds: number[], word: () => Promise<DeviceNotice>) {
  if (userIds.length === 0) return;
  const logins = await tx
    .selectFrom("pushSubscriptions")
    .innerJoin("sessions", "sessions.id", "sessionId")
    .select("sessionId")
    .where("userId", "=", anyOf(userIds))
    .where("expiresAt", ">", now)
    .execute();
  if (logins.length === 0) return;

  const notice = await word();
  for (let start = 0; start < logins.length; start += BATCH_SIZE) {
    const sessionIds = logins.slice(start, start + BATCH_SIZE).map(({ sessionId }) => sessionId);
    await deliverJob.queue(tx, { sessionIds, notice, retries: 0 });
  }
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

async function deliver(platform: Platform, { sessionIds, notice, retries }: Delivery): Promise<void> {
  const { db, log } = platform;
  const devices = await db
    .selectFrom("pushSubscriptions")
    .selectAll()
    .where("sessionId", "=", anyOf(sessionIds))
    .execute();
  const toRetry: number[] = [];

  const sending = devices.map(async (device) => {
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
  await deliverJob.queue(db, { sessionIds: toRetry, notice, retries: retries + 1 }, { runAt });
}

export const pushDeliveries = (platform: Platform): JobHandler =>
  deliverJob.handle((delivery) => deliver(platform, delivery));
