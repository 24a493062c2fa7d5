import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";

export const notifiable: Notifiables = {
  partnership: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("partnerships")
        .select(["id", "title", "titlePhrase"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((row) => ({ id: row.id, name: titleOf(row) }));
    },
  },
};
