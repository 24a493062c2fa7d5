import type { PersonalData } from "../../platform/personal-data.ts";
import { dropGrant } from "../media/index.ts";
import { evidenceUse, lockPerson, removalUse } from "./context.ts";

export const personalData: PersonalData = {
  exportData: (db, userId) => ({
    reportsSent: db
      .selectFrom("reports")
      .innerJoin("reportCases", "reportCases.id", "caseId")
      .select(["kind", "thingId", "reason", "createdAt"])
      .where("reporterId", "=", userId),
    decisions: db
      .selectFrom("decisions")
      .leftJoin("appeals", "decisionId", "decisions.id")
      .select(["action", "reason", "endsAt", "reversedAt", "decisions.createdAt"])
      .select(["text as appeal", "outcome as appealOutcome", "answer as appealAnswer"])
      .where("userId", "=", userId),
  }),

  /** Their reports of others stay in the queue, without their words. */
  async erase(tx, userId) {
    await lockPerson(tx, userId);
    const decisions = await tx.deleteFrom("decisions").where("userId", "=", userId).returning("id").execute();
    for (const { id } of decisions) await dropGrant(tx, removalUse(id));

    const cases = tx.selectFrom("reportCases").select("id").where("authorId", "=", userId);
    const reports = await tx.deleteFrom("reports").where("caseId", "in", cases).returning("id").execute();
    for (const { id } of reports) await dropGrant(tx, evidenceUse(id));
    await tx.deleteFrom("reportCases").where("authorId", "=", userId).execute();
    await tx.updateTable("reports").set({ reason: "" }).where("reporterId", "=", userId).execute();
  },
};
