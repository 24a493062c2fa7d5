import { sql } from "kysely";
import type { PersonalData } from "../../platform/personal-data.ts";

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    feedback: sql`select content, page, created_at from feedback where user_id = ${userId} order by id`,
  }),

  async erase(tx, userId) {
    await tx.deleteFrom("feedback").where("userId", "=", userId).execute();
  },
};
