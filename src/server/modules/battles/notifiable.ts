import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";
import { battlePath } from "./news.ts";

export const notifiable: Notifiables = {
  battle: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("battles")
        .select(["id", "title", "titlePhrase"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((battle) => ({ ...battle, name: titleOf(battle), path: battlePath(battle.id) }));
    },
  },
  ruling: {
    describe: (db, ids) =>
      db.selectFrom("rulings").select(["id", "reason as quote"]).where("id", "=", anyOf(ids)).execute(),
  },
};
