// Every figure is read from the ledger. Nothing here is stored.

import { sql } from "kysely";
import type { ChartBar, Earning, EarningsSummary } from "../../../contract/api/creators-earnings.ts";
import type { Page } from "../../../contract/api/fields.ts";
import { CHART_PERIODS, type ChartPeriod } from "../../../contract/creators.ts";
import {
  EARNING_TYPES,
  type EarningType,
  platformFee,
  TRANSFER_KIND_NAMES,
  TRANSFER_KINDS,
} from "../../../contract/credits.ts";
import { streamPath } from "../../../contract/live.ts";
import type { PayoutStatus } from "../../../contract/payments.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import { earningsOf, withMemo } from "../ledger/index.ts";
import { loadPayouts } from "../payments/index.ts";

/** A tip's link says where it was given. */
const earningType = sql<EarningType>`case
  when kind = 'tip' and starts_with(link, ${streamPath(0).slice(0, -1)}) then 'Live Stream Tips'
  ${sql.join(
    TRANSFER_KIND_NAMES.map((kind) => sql`when kind = ${kind} then ${TRANSFER_KINDS[kind].earning ?? null}`),
    sql` `,
  )} end`;

const isThisMonth = sql`created_at >= date_trunc('month', site_now(), 'UTC')`;

async function loadPayoutTotals(db: Db, userId: number) {
  const payouts = await loadPayouts(db, userId);
  const sent = (status: PayoutStatus) =>
    payouts
      .filter((payout) => payout.status === status)
      .reduce((sum, { amount, reversed }) => sum + amount - reversed, 0);
  return { pendingPayouts: sent("pending"), completedPayouts: sent("paid") + sent("reversed") };
}

export async function loadSummary(db: Db, userId: number): Promise<EarningsSummary> {
  const kinds = await earningsOf(db, userId)
    .select([
      earningType.as("type"),
      sql<number>`sum(spend_only)::bigint`.as("spendOnly"),
      sql<number>`sum(amount)::bigint`.as("amount"),
      sql<number>`coalesce(sum(amount) filter (where ${isThisMonth}), 0)::bigint`.as("thisMonth"),
    ])
    .groupBy("type")
    .execute();
  const total = (field: "amount" | "thisMonth" | "spendOnly", rows = kinds) =>
    rows.reduce((sum, row) => sum + row[field], 0);
  const totalEarnings = total("amount");
  const spendOnly = total("spendOnly");
  const fee = platformFee(totalEarnings - spendOnly);
  return {
    totalEarnings,
    thisMonth: total("thisMonth"),
    spendOnly,
    platformFee: fee,
    netEarnings: totalEarnings - fee,
    ...(await loadPayoutTotals(db, userId)),
    byType: EARNING_TYPES.map((type) => {
      const ofType = kinds.filter((row) => row.type === type);
      return { type, amount: total("amount", ofType) };
    }),
  };
}

export async function loadChart(db: Db, userId: number, by: ChartPeriod): Promise<ChartBar[]> {
  const period = sql`${`1 ${by}`}::interval`;
  const { rows } = await sql<ChartBar>`
    select start::date, coalesce(sum(amount), 0)::bigint as amount
    from date_trunc(${by}, site_now() at time zone 'UTC') latest
    cross join generate_series(latest - ${period} * ${CHART_PERIODS[by] - 1}, latest, ${period}) start
    left join ${earningsOf(db, userId).selectAll()} earnings
      on date_trunc(${by}, created_at at time zone 'UTC') = start
    group by start order by start`.execute(db);
  return rows;
}

/** The oldest credits leave first. So an earning is paid when later ones cover all that is still held. */
export async function listEarnings(
  db: Db,
  userId: number,
  { type, ...page }: Page & { type?: EarningType },
): Promise<Earning[]> {
  const stillHeld = sql`(select sum(balance) from ledger_accounts where owner_id = ${userId} and pocket = 'earned')`;
  const earnedLater = sql`sum(amount - spend_only) over (order by created_at desc, id desc) - (amount - spend_only)`;
  const all = earningsOf(db, userId)
    .selectAll()
    .select([
      earningType.as("type"),
      sql<boolean>`(amount = spend_only or ${earnedLater} >= ${stillHeld})`.as("isPaid"),
    ]);
  const listed = db
    .selectFrom(all.as("earnings"))
    .selectAll()
    .$if(type !== undefined, (query) => query.where(sql`type`, "=", type));
  const rows = await readPage(listed, page, [desc("createdAt"), desc("id")]);
  return rows.map(withMemo).map(({ id, type, memo, amount, spendOnly, createdAt, isPaid }) => ({
    ...{ id, type, amount, spendOnly },
    description: memo,
    date: createdAt.toISOString(),
    status: isPaid ? "paid" : "pending",
  }));
}
