import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { verifyCashFlows, verifyEscrows } from "../ledger/index.ts";

const RESERVED = sql`select 'payout:' || id as escrow, credits as amount from payouts where status = 'pending'`;

const PAID_IN = sql`
  select 'purchase:' || id as subject, credits - taken_back as amount from purchases where status = 'paid'`;

const PAID_OUT = sql`
  select 'payout:' || id as subject, -(credits - fee - reversed) as amount from payouts where status = 'paid'`;

export async function verifyPayments(db: Db): Promise<string[]> {
  return [
    ...(await verifyEscrows(db, "payout", RESERVED)),
    ...(await verifyCashFlows(db, "purchase", PAID_IN)),
    ...(await verifyCashFlows(db, "payout", PAID_OUT)),
  ];
}
