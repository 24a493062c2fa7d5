import { sql } from "kysely";
import type { ReportKind } from "../../../contract/moderation.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Reportable } from "../../platform/reportable.ts";

export interface Moderation {
  platform: Platform;
  /** All that this module knows of other modules' things. */
  things: Record<ReportKind, Reportable>;
}

export interface Page {
  limit: number;
  offset: number;
}

/** The reports, decisions and appeals about one person change one at a time. */
export async function lockPerson(tx: Db, userId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('moderation'), ${userId})`.execute(tx);
}

/** The grant that keeps a report's files, and shows them to moderators. */
export const evidenceUse = (reportId: number) => `report:${reportId}`;

/** The grant that keeps a removal's files from everyone else. */
export const removalUse = (decisionId: number) => `removal:${decisionId}`;
