import { type Insertable, sql } from "kysely";
import type { Db } from "./connection.ts";
import type { Tables } from "./tables.ts";

/**
 * Adds or removes a row that is all key, such as a like. Returns by how much the number of rows changed,
 * which for a repeat is 0.
 */
export async function setMark<Table extends keyof Tables>(
  db: Db,
  table: Table,
  mark: Insertable<Tables[Table]>,
  isOn: boolean,
): Promise<number> {
  const columns = sql.join(Object.keys(mark).map((name) => sql.ref(name)));
  const values = sql.join(Object.values(mark));
  const change = isOn
    ? sql`insert into ${sql.table(table)} (${columns}) values (${values}) on conflict do nothing`
    : sql`delete from ${sql.table(table)} where (${columns}) = (${values})`;
  const { numAffectedRows = 0n } = await change.execute(db);
  return Number(isOn ? numAffectedRows : -numAffectedRows);
}
