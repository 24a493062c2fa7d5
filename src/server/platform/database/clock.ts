import { sql } from "kysely";
import type { Db } from "./connection.ts";

/** The site's clock, for use in a query. It governs every deadline, and tests can move it. */
export const now = sql<Date>`site_now()`;

export const secondsFromNow = (seconds: number) => sql<Date>`site_now() + make_interval(secs => ${seconds})`;

export async function readClock(db: Db): Promise<Date> {
  const row = await db.selectNoFrom(now.as("now")).executeTakeFirstOrThrow();
  return row.now;
}
