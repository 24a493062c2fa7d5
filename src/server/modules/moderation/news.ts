// What the audit log and the author hear of a decision, or of its reversal.
import {
  DECISIONS_PATH,
  DECISIONS_SIGNAL,
  MODERATION_LIMITS,
  REPORTABLE_NAMES,
} from "../../../contract/moderation.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Removal } from "../../platform/reportable.ts";
import { type Notice, notify } from "../notifications/index.ts";
import type { CaseRow, DecisionRow } from "./tables.ts";

export const FILES_KEPT = `Its files are deleted in ${MODERATION_LIMITS.removedFileDays} days unless you appeal.`;

/** `told` follows "A moderator" in the notification. */
function wordingOf({ action, reversedAt }: DecisionRow, about?: CaseRow) {
  const thing = about && REPORTABLE_NAMES[about.kind];
  const imposed = {
    remove: { logged: "Removed content", told: `removed your ${thing}` },
    warn: { logged: "Gave a warning", told: "warned you" },
    suspend: { logged: "Suspended an account", told: "suspended your account" },
  };
  const reversed = {
    remove: { logged: "Restored content", told: `restored your ${thing}` },
    warn: { logged: "Withdrew a warning", told: "withdrew your warning" },
    suspend: { logged: "Lifted a suspension", told: "lifted your suspension" },
  };
  return (reversedAt ? reversed : imposed)[action];
}

export function logDecision(
  tx: Db,
  decision: DecisionRow,
  about: CaseRow | undefined,
  { moderator, reason }: Removal,
) {
  return recordStaffAction(tx, {
    actorId: moderator.id,
    action: wordingOf(decision, about).logged,
    subject: `user:${decision.userId}`,
    detail: about ? `${reason} (${about.kind}:${about.thingId})` : reason,
  });
}

/** It names no actor: the moderator stays unknown, and no block or mute hides it. */
export function tell(
  platform: Platform,
  tx: Db,
  { id, userId }: Pick<DecisionRow, "id" | "userId">,
  notice: Pick<Notice, "kind" | "title" | "detail" | "source">,
): Promise<void> {
  platform.push.signal(tx, `user:${userId}`, DECISIONS_SIGNAL);
  return notify(platform, tx, { ...notice, to: [userId], subject: `decision:${id}`, path: DECISIONS_PATH });
}

export function tellAuthor(
  platform: Platform,
  tx: Db,
  decision: DecisionRow,
  about: CaseRow | undefined,
  reason: string,
) {
  return tell(platform, tx, decision, {
    kind: "decision",
    source: decision.reversedAt ? `reversal:${decision.id}` : undefined,
    title: wordingOf(decision, about).told,
    detail: reason,
  });
}
