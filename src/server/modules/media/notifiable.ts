import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { errorOf } from "./failures.ts";

export const notifiable: Notifiables = {
  media: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("media")
        .select(["id", "failure", "error"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((row) => ({ id: row.id, quote: errorOf(row) }));
    },
  },
};
