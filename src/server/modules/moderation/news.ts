// What moderators hear of a report, and the audit log and the author of a decision or its reversal.
import { sql } from "kysely";
import { DECISIONS_SIGNAL } from "../../../contract/moderation.ts";
import type { Facts } from "../../../contract/notification-kinds.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Removal } from "../../platform/reportable.ts";
import { type Cause, notify } from "../notifications/index.ts";
import type { Moderation } from "./context.ts";
import { isCaseFor } from "./reach.ts";
import type { CaseRow, DecisionRow } from "./tables.ts";

const LOGGED_AS = {
  remove: { imposed: "content_removed", reversed: "content_restored" },
  warn: { imposed: "warning_given", reversed: "warning_withdrawn" },
  suspend: { imposed: "account_suspended", reversed: "suspension_lifted" },
} as const;

export function logDecision(
  tx: Db,
  decision: DecisionRow,
  about: CaseRow | undefined,
  { moderator, reason }: Removal,
) {
  return recordStaffAction(tx, {
    actorId: moderator.id,
    action: LOGGED_AS[decision.action][decision.reversedAt ? "reversed" : "imposed"],
    subject: `user:${decision.userId}`,
    detail: about ? `${reason} (${about.kind}:${about.thingId})` : reason,
  });
}

/** It names no actor: the moderator stays unknown, and no block or mute hides it. */
export function notifyOfDecision(
  platform: Platform,
  tx: Db,
  { id, userId }: Pick<DecisionRow, "id" | "userId">,
  notice: Facts & Pick<Cause, "source">,
): Promise<void> {
  platform.push.signal(tx, `user:${userId}`, DECISIONS_SIGNAL);
  return notify(platform, tx, { ...notice, to: [userId], subject: `decision:${id}` });
}

function factsOf({ action, reversedAt }: DecisionRow, about: CaseRow | undefined, hadFiles: boolean): Facts {
  if (action === "remove" && about) {
    return reversedAt
      ? { event: "restored", thing: about.kind }
      : { event: "removed", thing: about.kind, hadFiles };
  }
  if (action === "warn") return { event: reversedAt ? "warning_withdrawn" : "warned" };
  return { event: reversedAt ? "suspension_lifted" : "suspended" };
}

export function notifyAuthor(
  platform: Platform,
  tx: Db,
  decision: DecisionRow,
  about: CaseRow | undefined,
  hadFiles = false,
) {
  const source = decision.reversedAt ? (`decision-reversal:${decision.id}` as const) : undefined;
  return notifyOfDecision(platform, tx, decision, { ...factsOf(decision, about, hadFiles), source });
}

/** Once for each case, to the staff who may handle it and have no part in it. All of theirs make one line. */
export async function notifyModerators({ platform, things }: Moderation, tx: Db, reportId: number) {
  const { caseId, kind, thingId } = await tx
    .selectFrom("reports")
    .innerJoin("reportCases", "reportCases.id", "caseId")
    .select(["caseId", "kind", "thingId"])
    .where("reports.id", "=", reportId)
    .executeTakeFirstOrThrow();
  const { rows: staff } = await sql<{ id: number }>`
    select staff.id from users staff, report_cases
    where report_cases.id = ${caseId} and staff.role <> 'user' and staff.suspended_at is null
      and ${isCaseFor(sql.ref("staff.id"))}
      and not exists (select from reports where case_id = ${caseId} and reporter_id = staff.id)`.execute(tx);
  const involved = (await things[kind].findInvolved?.(tx, thingId)) ?? [];
  const to = staff.map(({ id }) => id).filter((id) => !involved.includes(id));
  await notify(platform, tx, {
    event: "reported",
    thing: kind,
    to,
    subject: "reports:1",
    source: `case:${caseId}`,
  });
}
