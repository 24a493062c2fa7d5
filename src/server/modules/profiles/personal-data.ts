import { sql } from "kysely";
import type { PersonalData } from "../../platform/personal-data.ts";

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({ profile: sql`select bio from profiles where user_id = ${userId}` }),

  async erase(tx, userId) {
    await tx.deleteFrom("profiles").where("userId", "=", userId).execute();
  },
};
