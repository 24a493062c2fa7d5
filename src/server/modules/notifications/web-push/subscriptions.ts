// A subscription belongs to one login, so signing out of a shared phone silences it.
import { ECDH } from "node:crypto";
import type { PushSubscriptionBody } from "../../../../contract/api/notifications.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { badInput } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";

/** Google's, Mozilla's, Apple's and Microsoft's. */
const PUSH_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|[\w.-]+\.(push\.services\.mozilla|push\.apple|notify\.windows)\.com)$/;

/** The address comes from the user, and the site will send requests to it. */
function assertPushService({ settings }: Platform, endpoint: string): void {
  const { origin, host } = new URL(endpoint);
  if (PUSH_SERVICE.test(origin) || settings.PUSH_ORIGINS?.includes(origin)) return;
  throw badInput(
    "unknown_push_service",
    msg("This site doesn't send notifications through {host}.", { host }),
  ).about("endpoint");
}

function assertOnCurve(publicKey: string): void {
  try {
    ECDH.convertKey(publicKey, "prime256v1", "base64url");
  } catch {
    throw badInput("bad_push_key", msg("That is not a P-256 public key.")).about("keys");
  }
}

export async function subscribe(platform: Platform, sessionId: number, body: PushSubscriptionBody) {
  const { endpoint, keys } = body;
  assertPushService(platform, endpoint);
  assertOnCurve(keys.p256dh);
  const subscription = { endpoint, publicKey: keys.p256dh, authSecret: keys.auth };
  await transact(platform.db, async (tx) => {
    // A browser keeps its address from one login to the next.
    await tx.deleteFrom("pushSubscriptions").where("endpoint", "=", endpoint).execute();
    await tx
      .insertInto("pushSubscriptions")
      .values({ sessionId, ...subscription })
      .onConflict((existing) => existing.column("sessionId").doUpdateSet(subscription))
      .execute();
  });
}

export async function unsubscribeLogin(db: Db, sessionId: number): Promise<void> {
  await db.deleteFrom("pushSubscriptions").where("sessionId", "=", sessionId).execute();
}

export async function subscribedEndpoint(db: Db, sessionId: number): Promise<string | null> {
  const row = await db
    .selectFrom("pushSubscriptions")
    .select("endpoint")
    .where("sessionId", "=", sessionId)
    .executeTakeFirst();
  return row?.endpoint ?? null;
}
