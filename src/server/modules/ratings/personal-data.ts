import { sql } from "kysely";
import type { PersonalData } from "../../platform/personal-data.ts";

/** Nothing is erased: opponents' ratings rest on these rows, and no list shows a deleted account's. */
export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    ratings: sql`select scope, rating, wins, losses, draws, rated_at from ratings where user_id = ${userId}`,
    history: sql`
      select battle_id, scope, result, rating_before, rating, rated_at
      from rating_changes where user_id = ${userId} order by id`,
  }),
};
