import { sql } from "kysely";
import { groupBy } from "../../../contract/group-by.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";
import { battlePath } from "./news.ts";

async function describe(db: Db, ids: number[]) {
  const rows = await db
    .selectFrom("battles")
    .select(["id", "title", "titlePhrase"])
    .where("id", "=", anyOf(ids))
    .execute();
  const crews = await db
    .selectFrom("entries")
    .select(["battleId", "userId", "billedAs"])
    .where("battleId", "=", anyOf(ids))
    .where("billedAs", "is not", null)
    .execute();
  const byBattle = groupBy(crews, ({ battleId }) => battleId);
  return rows.map((battle) => ({
    ...battle,
    name: titleOf(battle),
    path: battlePath(battle.id),
    billing: new Map(byBattle.get(battle.id)?.map(({ userId, billedAs }) => [userId, billedAs])),
  }));
}

export const notifiable: Notifiables = {
  battle: { describe },
  // A call to vote in a battle goes once its voting is over.
  voting: {
    describe,
    isVisible: (id) => sql`(select status = 'live' from battles where battles.id = ${id})`,
  },
  ruling: {
    describe: (db, ids) =>
      db.selectFrom("rulings").select(["id", "reason as quote"]).where("id", "=", anyOf(ids)).execute(),
  },
};
