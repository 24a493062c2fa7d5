import { type PersonalData, worded } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import { reasonOf, type StoredReason } from "../../platform/report-phrases.ts";
import { settleRecord } from "./kept-records.ts";

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (db, userId) => ({
    reportsSent: worded(
      ({ reasonPhrase, ...report }: StoredReason) => ({
        ...report,
        reason: reasonOf({ ...report, reasonPhrase }),
      }),
      db
        .selectFrom("reports")
        .innerJoin("reportCases", "reportCases.id", "caseId")
        .select(["kind", "thingId", "reason", "reasonPhrase", "createdAt"])
        .where("reporterId", "=", userId),
    ),
    decisions: db
      .selectFrom("decisions")
      .leftJoin("appeals", "decisionId", "decisions.id")
      .select(["action", "reason", "endsAt", "reversedAt", "decisions.createdAt"])
      .select(["text as appeal", "outcome as appealOutcome", "answer as appealAnswer"])
      .where("userId", "=", userId),
  }),

  /** Their reports of others stay in the queue, without their words. */
  async erase(tx, userId) {
    await settleRecord(platform, tx, userId);
    await tx
      .updateTable("reports")
      .set({ reason: "", reasonPhrase: null })
      .where("reporterId", "=", userId)
      .execute();
  },
});
