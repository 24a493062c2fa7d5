// Removals, warnings and suspensions, and taking them back. Call these with the person locked.

import { sql } from "kysely";
import {
  type AppealOutcome,
  DECISIONS_SIGNAL,
  MODERATION_LIMITS,
  type Sanction,
} from "../../../contract/moderation.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Removal } from "../../platform/reportable.ts";
import { setSuspended } from "../accounts/index.ts";
import { dropGrant, setGrant } from "../media/index.ts";
import { assertMaySuspend } from "../tournaments/index.ts";
import { appealUse, isGone, lockPerson, type Moderation, removalUse } from "./context.ts";
import { logDecision, notifyAuthor, notifyOfDecision } from "./news.ts";
import type { CaseRow, DecisionRow } from "./tables.ts";

export const suspensionEndJob = defineJob<{ userId: number }>("moderation:suspension-end");

export const isInForce = sql<boolean>`(decisions.reversed_at is null and coalesce(decisions.ends_at > ${now}, true))`;

/** Those that last longest come first. */
export const suspensionsOf = (db: Db, userId: number) =>
  db
    .selectFrom("decisions")
    .selectAll()
    .where((eb) => eb.and({ userId, action: "suspend" }))
    .where(isInForce)
    .orderBy("endsAt", "desc");

/** An account is suspended for as long as any of its suspensions is in force. */
export function settleSuspension(platform: Platform, db: Db, userId: number): Promise<void> {
  return transact(db, async (tx) => {
    await lockPerson(tx, userId);
    const longest = await suspensionsOf(tx, userId).executeTakeFirst();
    await setSuspended(platform, tx, userId, longest !== undefined);
    if (longest?.endsAt)
      await suspensionEndJob.queue(tx, { userId }, { runAt: longest.endsAt, key: String(userId) });
    platform.push.signal(tx, `user:${userId}`, DECISIONS_SIGNAL);
  });
}

/**
 * The files go as they were reported and as they are now, even if their author has deleted the thing.
 * Says whether there were any.
 */
async function takeDown(
  { things }: Moderation,
  tx: Db,
  { id: decisionId, createdAt }: DecisionRow,
  about: CaseRow,
  removal: Removal,
) {
  const { kind, thingId } = about;
  // A deleted account leaves a row, but no profile.
  const isErased = kind === "user" && (await isGone(tx, thingId));
  const current = isErased ? undefined : await things[kind].describe(tx, thingId);
  if (current) {
    const undo = { value: await things[kind].remove(tx, thingId, removal) };
    await tx.updateTable("decisions").set({ undo }).where("id", "=", decisionId).execute();
  }
  const reports = await tx.selectFrom("reports").select("mediaIds").where("caseId", "=", about.id).execute();
  const mediaIds = [...reports, current].flatMap((version) => version?.mediaIds ?? []);
  const eraseAt = new Date(createdAt.getTime() + MODERATION_LIMITS.removedFileDays * DAY_SECONDS * 1000);
  await setGrant(tx, removalUse(decisionId), { mediaIds, audience: "withheld", eraseAt });
  return mediaIds.length > 0;
}

interface Order extends Removal {
  action: Sanction;
  userId: number;
  about?: CaseRow;
  days?: number | null;
}

export async function impose(moderation: Moderation, tx: Db, order: Order): Promise<void> {
  const { platform } = moderation;
  const { action, userId, about, days, moderator, reason } = order;
  if (action === "suspend") await assertMaySuspend(tx, moderator, userId);
  const endsAt = action === "suspend" && days ? secondsFromNow(days * DAY_SECONDS) : null;
  const decision = await tx
    .insertInto("decisions")
    .values({ userId, moderatorId: moderator.id, action, reason, caseId: about?.id, endsAt })
    .returningAll()
    .executeTakeFirstOrThrow();
  const hadFiles = action === "remove" && about && (await takeDown(moderation, tx, decision, about, order));
  if (action === "suspend") await settleSuspension(platform, tx, userId);
  await logDecision(tx, decision, about, order);
  await notifyAuthor(platform, tx, decision, about, hadFiles);
}

/** An appeal that waits on the decision is thereby granted. */
export async function reverse(
  { platform, things }: Moderation,
  tx: Db,
  id: number,
  reversal: Removal,
): Promise<void> {
  const decision = await tx
    .updateTable("decisions")
    .set({ reversedAt: now, reversalReason: reversal.reason })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const about = await tx
    .selectFrom("reportCases")
    .selectAll()
    .where("id", "=", decision.caseId)
    .executeTakeFirst();
  await dropGrant(tx, removalUse(id));
  if (about && decision.undo) await things[about.kind].restore(tx, about.thingId, decision.undo.value);
  if (decision.action === "suspend") await settleSuspension(platform, tx, decision.userId);
  const wasAppealed = await closeAppeal(platform, tx, decision, "granted", reversal.reason);
  await logDecision(tx, decision, about, reversal);
  if (!wasAppealed) await notifyAuthor(platform, tx, decision, about);
}

/** Tells whoever appealed, and says whether an appeal was waiting. */
export async function closeAppeal(
  platform: Platform,
  tx: Db,
  { id, userId }: DecisionRow,
  outcome: AppealOutcome,
  answer: string,
): Promise<boolean> {
  const closed = await tx
    .updateTable("appeals")
    .set({ outcome, answer })
    .where("decisionId", "=", id)
    .where("outcome", "is", null)
    .returning("decisionId")
    .executeTakeFirst();
  if (!closed) return false;
  await dropGrant(tx, appealUse(id));
  await notifyOfDecision(
    platform,
    tx,
    { id, userId },
    { event: "appeal_answered", outcome, source: `appeal:${id}` },
  );
  return true;
}
