import { sql } from "kysely";
import type { PersonalData } from "../../platform/personal-data.ts";
import { usernameOf, wasDeleted } from "../accounts/index.ts";
import { rewordTransfers } from "../ledger/index.ts";

/** How a memo names the person in this column, once `userId` has gone. */
const partyIn = (column: string, userId: number) => sql<string | null>`
  case when ${sql.ref(column)} = ${userId} or ${wasDeleted(sql.ref(column))} then null
  else ${usernameOf(column)} end`;

export const personalData: PersonalData = {
  exportData: (_db, userId) => ({
    tips: sql`
      select ${usernameOf("tips.fromUserId")} as sender, ${usernameOf("tips.toUserId")} as recipient,
        amount as credits, subject, message, created_at
      from tips where ${userId} in (from_user_id, to_user_id) order by id`,
    settings: sql`select accepts_tips, minimum from tip_settings where user_id = ${userId}`,
  }),

  async erase(tx, userId) {
    const isTheirs = sql<boolean>`${userId} in (from_user_id, to_user_id)`;
    const [from, to] = [partyIn("tips.fromUserId", userId), partyIn("tips.toUserId", userId)];
    await rewordTransfers(
      tx,
      sql`select 'tip:' || id as key, jsonb_build_object('code', 'tip', 'from', ${from}, 'to', ${to}) as phrase
        from tips where ${isTheirs}`,
    );
    await tx.updateTable("tips").set({ message: "" }).where(isTheirs).execute();
    await tx.deleteFrom("tipSettings").where("userId", "=", userId).execute();
  },
};
