import type { ReportKind } from "../../../contract/moderation.ts";
import { acquireLock, type Db, isTrue } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";
import { wasDeleted } from "../accounts/index.ts";

export interface Moderation {
  platform: Platform;
  /** All that this module knows of other modules' things. */
  things: Record<ReportKind, Reportable>;
}

/** The reports, decisions and appeals about one person change one at a time. */
export async function lockPerson(tx: Db, userId: number): Promise<void> {
  await acquireLock(tx, "moderation", userId);
}

/** Some things, such as battle entries, leave an empty row behind when their author's account is deleted. */
export async function isGone(db: Db, userId: number): Promise<boolean> {
  return isTrue(db, wasDeleted(userId));
}

/** The grant that keeps a report's files, and shows them to moderators. */
export const evidenceUse = (reportId: number) => `report:${reportId}`;

/** The grant that keeps a removal's files from everyone else. */
export const removalUse = (decisionId: number) => `removal:${decisionId}`;

/** The grant that keeps a removal's files from being deleted while its appeal is open. */
export const appealUse = (decisionId: number) => `appeal:${decisionId}`;
