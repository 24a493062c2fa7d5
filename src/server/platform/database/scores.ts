// Lists rank by a stored copy of a running count, so that their order holds while someone pages through them.
import { type Expression, sql } from "kysely";
import type { Db } from "./connection.ts";
import type { Tables } from "./tables.ts";

const ROWS_AT_ONCE = 500;

/** Writes only the rows whose score has changed. It waits for no lock: a busy row is left for the next run. */
export async function refreshScore(
  db: Db,
  table: keyof Tables,
  column: string,
  score: Expression<unknown>,
): Promise<void> {
  const [scored, stored] = [sql.table(table), sql.ref(column)];
  const { rows } = await sql<{ id: number }>`select id from ${scored} where ${stored} <> (${score})`.execute(
    db,
  );
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const ids = rows.slice(start, start + ROWS_AT_ONCE).map(({ id }) => id);
    await sql`
      update ${scored} set ${stored} = (${score})
      where id = any(array(select id from ${scored} where id = any(${ids}) for no key update skip locked))`.execute(
      db,
    );
  }
}
