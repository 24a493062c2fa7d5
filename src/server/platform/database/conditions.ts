import { type Expression, type SqlBool, sql } from "kysely";
import type { Db } from "./connection.ts";

/** Evaluates an SQL condition on its own, such as whether two people are friends. */
export async function isTrue(db: Db, condition: Expression<SqlBool>): Promise<boolean> {
  const row = await db.selectNoFrom(sql<boolean>`${condition}`.as("result")).executeTakeFirstOrThrow();
  return row.result;
}
