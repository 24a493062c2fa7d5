import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "./connection.ts";

/** Asks the database a condition that was written for use in a query, such as whether two people are friends. */
export async function holds(db: Db, condition: Expression<SqlBool>): Promise<boolean> {
  const row = await db.selectNoFrom(sql<boolean>`${condition}`.as("holds")).executeTakeFirstOrThrow();
  return row.holds;
}
