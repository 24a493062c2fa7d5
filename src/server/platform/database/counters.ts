import { type Expression, sql } from "kysely";
import type { Db } from "./connection.ts";
import type { Tables } from "./tables.ts";

/**
 * Compares each row's counters with a recount, and returns a sentence for each fault, such as "Post 12 shows
 * 3 likes and has 2". `recounts` has a query for each counter's column, in which `id` is the row's.
 */
export async function verifyCounters<Table extends keyof Tables>(
  db: Db,
  table: Table,
  noun: string,
  recounts: Partial<Record<keyof Tables[Table] & string, Expression<unknown>>>,
): Promise<string[]> {
  const counters = Object.entries(recounts).map(
    ([column, recount]) => sql`(${column}::text, ${sql.ref(column)}, (${recount}))`,
  );
  const { rows } = await sql<{ id: number; counter: string; shown: number; counted: number }>`
    select id, recount.* from ${sql.table(table)}, lateral (values ${sql.join(counters)}) recount (counter, shown, counted)
    where shown <> counted`.execute(db);
  return rows.map(
    ({ id, counter, shown, counted }) => `${noun} ${id} shows ${shown} ${counter} and has ${counted}.`,
  );
}
