import { sql } from "kysely";
import { PAYOUT_STATUSES } from "../../../contract/payments.ts";
import type { Db } from "../../platform/database/index.ts";

export async function totalPayouts(db: Db) {
  const rows = await db
    .selectFrom("payouts")
    .select(["status", sql<number>`count(*)`.as("payouts"), sql<number>`sum(credits)::bigint`.as("credits")])
    .groupBy("status")
    .execute();
  return PAYOUT_STATUSES.map(
    (status) => rows.find((row) => row.status === status) ?? { status, payouts: 0, credits: 0 },
  );
}
