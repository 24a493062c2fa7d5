// What a moderator orders: about a report, or about a person directly.

import type { Discipline, Resolution } from "../../../contract/api/moderation.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, now, transact } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import type { Removal } from "../../platform/reportable.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertOutranks } from "../accounts/index.ts";
import { dropGrant } from "../media/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { evidenceUse, isGone, lockPerson, type Moderation } from "./context.ts";
import { impose, isInForce, reverse, suspensionsOf } from "./decisions.ts";
import type { CaseRow } from "./tables.ts";

async function lockCase(tx: Db, reportId: number): Promise<CaseRow> {
  const read = () =>
    tx
      .selectFrom("reports")
      .innerJoin("reportCases", "reportCases.id", "caseId")
      .selectAll("reportCases")
      .where("reports.id", "=", reportId)
      .executeTakeFirstOrThrow(() => notFound(msg("That report doesn't exist.")));
  await lockPerson(tx, (await read()).authorId);
  return read();
}

async function dismiss(
  tx: Db,
  { id, kind, thingId }: CaseRow,
  { moderator, reason }: Removal,
): Promise<void> {
  const reports = await tx.selectFrom("reports").select("id").where("caseId", "=", id).execute();
  for (const report of reports) await dropGrant(tx, evidenceUse(report.id));
  await recordStaffAction(tx, {
    actorId: moderator.id,
    action: "report_dismissed",
    subject: `${kind}:${thingId}`,
    detail: reason,
  });
}

async function restore(moderation: Moderation, tx: Db, { id: caseId }: CaseRow, reversal: Removal) {
  const { id } = await tx
    .selectFrom("decisions")
    .select("id")
    .where((eb) => eb.and({ caseId, action: "remove" }))
    .where(isInForce)
    .executeTakeFirstOrThrow(() => conflict("not_removed", msg("That isn't removed.")));
  await reverse(moderation, tx, id, reversal);
}

export function resolveReport(
  moderation: Moderation,
  moderator: Viewer,
  reportId: number,
  resolution: Resolution,
) {
  const { action, reason, days, alsoRemove } = resolution;
  if (!reason && action !== "dismiss")
    throw badInput("reason_required", msg("Give a reason. Its author will be told it.")).about("reason");

  return transact(moderation.platform.db, async (tx) => {
    const about = await lockCase(tx, reportId);
    const order = { moderator, reason, about, userId: about.authorId };
    // Nobody outranks an admin, and reports about one must not wait for ever.
    const isAdminDismissing =
      action === "dismiss" && moderator.role === "admin" && moderator.id !== about.authorId;
    if (!isAdminDismissing) await assertOutranks(tx, moderator, about.authorId);
    if (action === "restore") return restore(moderation, tx, about, order);
    if (about.closedAt) throw conflict("already_resolved", msg("That report has already been resolved."));

    await tx
      .updateTable("reportCases")
      .set({ outcome: action, closedBy: moderator.id, closingReason: reason, closedAt: now })
      .where("id", "=", about.id)
      .execute();
    await signalNotified(moderation.platform, tx, `case:${about.id}`);
    if (action === "dismiss") return dismiss(tx, about, order);
    if (alsoRemove && action !== "remove") await impose(moderation, tx, { ...order, action: "remove" });
    await impose(moderation, tx, { ...order, action, days });
  });
}

export function discipline(
  moderation: Moderation,
  db: Db,
  moderator: Viewer,
  userId: number,
  { action, reason, days }: Discipline,
) {
  return transact(db, async (tx) => {
    await lockPerson(tx, userId);
    if (await isGone(tx, userId)) throw notFound(msg("That user doesn't exist."));
    await assertOutranks(tx, moderator, userId);
    if (action !== "lift") return impose(moderation, tx, { action, userId, days, moderator, reason });

    const suspensions = await suspensionsOf(tx, userId).execute();
    if (suspensions.length === 0) throw conflict("not_suspended", msg("That account isn't suspended."));
    for (const { id } of suspensions) await reverse(moderation, tx, id, { moderator, reason });
  });
}
