import type { Db } from "../../platform/database/index.ts";
import type { StoredList } from "./tables.ts";

/** That revision, or else the latest. */
export function findList(db: Db, battleId: number, revision?: number): Promise<StoredList | undefined> {
  let query = db.selectFrom("ballotLists").selectAll().where("battleId", "=", battleId);
  if (revision) query = query.where("revision", "=", revision);
  return query.orderBy("revision", "desc").limit(1).executeTakeFirst();
}

/** A list as JSON, one ballot to a line. A slow reader holds a page of it, and no connection. */
export async function* listText(db: Db, { battleId, revision, head }: StoredList): AsyncGenerator<string> {
  yield `${head.slice(0, -1)},"ballots":[\n`;
  for (let page = 0; ; page++) {
    const row = await db
      .selectFrom("ballotPages")
      .select("ballots")
      .where((eb) => eb.and({ battleId, revision, page }))
      .executeTakeFirst();
    if (!row) break;
    yield page === 0 ? row.ballots : `,\n${row.ballots}`;
  }
  yield "\n]}\n";
}
