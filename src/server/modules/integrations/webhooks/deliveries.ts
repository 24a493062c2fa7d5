// Each webhook gets its events in order: one that fails is tried again before any that follows it.
import { DELIVERIES_SIGNAL, WEBHOOK_LIMITS as LIMITS } from "../../../../contract/integrations.ts";
import { type Db, readClock, transact } from "../../../platform/database/index.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { viewTournament } from "../../tournaments/index.ts";
import { bodyOf } from "./bodies.ts";
import { eventsOf } from "./events.ts";
import { type Answer, isTaken, type Sender, send } from "./sending.ts";

const GONE = 410;
const WORTH_WAITING = [408, 429];

export const deliverJob = defineJob<{ webhookId: number }>("webhooks:deliver", { lane: "webhook" });

/** Each host's deliveries go one at a time, so that one host's dead receivers can't take every slot. */
async function wake(tx: Db, webhookId: number, runAt?: Date): Promise<void> {
  const owner = await tx
    .selectFrom("webhooks")
    .innerJoin("tournaments", "tournaments.id", "webhooks.tournamentId")
    .select("tournaments.hostId")
    .where("webhooks.id", "=", webhookId)
    .executeTakeFirst();
  if (owner)
    await deliverJob.queue(tx, { webhookId }, { runAt, key: String(webhookId), line: String(owner.hostId) });
}

/** Gives each of a tournament's webhooks the events that it hasn't had. */
export function collectEvents({ db, publicUrl }: Platform, tournamentId: number): Promise<void> {
  return transact(db, async (tx) => {
    const webhooks = await tx
      .selectFrom("webhooks")
      .selectAll()
      .where((eb) => eb.and({ tournamentId, isGone: false }))
      .orderBy("id")
      .forNoKeyUpdate()
      .execute();
    if (webhooks.length === 0) return;
    const [events, time] = [
      eventsOf(await viewTournament(tx, tournamentId, null), publicUrl),
      await readClock(tx),
    ];
    for (const { id: webhookId, format, knownEvents } of webhooks) {
      const known = new Set(knownEvents);
      const deliveries = events
        .filter(({ key }) => !known.has(key))
        .map((event) => ({ webhookId, type: event.type, body: bodyOf(format, event, time) }))
        .filter(({ body }) => body);
      // Only those that still hold are kept, so a result that is corrected and then restored is news again.
      await tx
        .updateTable("webhooks")
        .set({ knownEvents: events.map(({ key }) => key) })
        .where("id", "=", webhookId)
        .execute();
      if (deliveries.length === 0) continue;
      await tx.insertInto("webhookDeliveries").values(deliveries).execute();
      await wake(tx, webhookId);
    }
  });
}

/** Undefined once it is given up. */
function secondsToRetry(
  { responseStatus: status, retryAfterSeconds }: Answer,
  attempts: number,
): number | undefined {
  const isRefused = status !== null && status < 500 && !WORTH_WAITING.includes(status);
  const usual = LIMITS.retrySeconds[attempts - 1];
  if (!usual || status === GONE || (isRefused && attempts >= LIMITS.attemptsWhenRefused)) return undefined;
  return Math.min(Math.max(usual, retryAfterSeconds ?? 0), Math.max(...LIMITS.retrySeconds));
}

const GIVEN_UP = { state: "failed", body: null, nextAttemptAt: null } as const;

export async function deliverNext(sender: Sender, webhookId: number, stop: AbortSignal): Promise<void> {
  const { db, push } = sender.platform;
  const waiting = { webhookId, state: "waiting" as const };
  const webhook = await db.selectFrom("webhooks").selectAll().where("id", "=", webhookId).executeTakeFirst();
  const next = await db
    .selectFrom("webhookDeliveries")
    .selectAll()
    .where((eb) => eb.and(waiting))
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
  if (!webhook || !next?.body || !next.nextAttemptAt) return;
  if (next.nextAttemptAt > (await readClock(db))) return wake(db, webhookId, next.nextAttemptAt);

  const answer = await send(
    sender,
    webhook,
    `msg_${next.id}_${webhook.createdAt.getTime()}`,
    next.body,
    stop,
  );
  await transact(db, async (tx) => {
    const attempts = next.attempts + 1;
    const seconds = secondsToRetry(answer, attempts);
    const failure = seconds
      ? { nextAttemptAt: new Date((await readClock(tx)).getTime() + seconds * 1000) }
      : GIVEN_UP;
    const outcome = isTaken(answer) ? { ...GIVEN_UP, state: "delivered" as const } : failure;
    const { responseStatus, fault } = answer;
    await tx
      .updateTable("webhookDeliveries")
      .set({ attempts, responseStatus, fault, ...outcome })
      .where("id", "=", next.id)
      .execute();
    if (responseStatus === GONE) {
      await tx.updateTable("webhooks").set({ isGone: true }).where("id", "=", webhookId).execute();
      await tx
        .updateTable("webhookDeliveries")
        .set(GIVEN_UP)
        .where((eb) => eb.and(waiting))
        .execute();
    }
    await wake(tx, webhookId);
    push.signal(tx, `tournament:${webhook.tournamentId}`, DELIVERIES_SIGNAL);
  });
}
