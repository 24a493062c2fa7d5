import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";

export const notifiable: Notifiables = {
  tournament: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("tournaments")
        .select(["id", "title as name"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((tournament) => ({ ...tournament, path: `/tournaments/${tournament.id}` }));
    },
  },
};
