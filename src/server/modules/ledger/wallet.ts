import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Wallet, WalletEntry } from "../../../contract/api/ledger.ts";
import { TRANSFER_KIND_NAMES, TRANSFER_KINDS } from "../../../contract/credits.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { type Db, desc, readPage, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { withMemo } from "./memos.ts";
import { REVERSED } from "./reversals.ts";
import type { Pocket } from "./tables.ts";

const EARNING_KINDS = TRANSFER_KIND_NAMES.filter((kind) => TRANSFER_KINDS[kind].earning);

function sumOf(column: "balance" | "amount", ...pockets: Pocket[]) {
  return sql<number>`coalesce(
    sum(${sql.ref(column)}) filter (where escrow = '' and pocket in (${sql.join(pockets)})), 0)::bigint`;
}

const BALANCES = [
  sumOf("balance", "gifted", "bought").as("spendable"),
  sumOf("balance", "earned").as("earned"),
  sql<number>`-${sumOf("balance", "debt")}`.as("debt"),
  sql<number>`coalesce(sum(balance) filter (where escrow <> ''), 0)::bigint`.as("inEscrow"),
];

function postingsOf(db: Db, userId: number) {
  return db
    .selectFrom("ledgerAccounts")
    .innerJoin("ledgerPostings", "accountId", "ledgerAccounts.id")
    .innerJoin("ledgerTransfers", "ledgerTransfers.id", "transferId")
    .where("ownerId", "=", userId)
    .where("escrow", "=", "");
}

/** A query over someone's income, a row for each transfer. Refunds are not income, nor is what was given back. */
export function earningsOf(db: Db, userId: number) {
  const income = postingsOf(db, userId)
    .select(["ledgerTransfers.id", "kind", "memo", "memoPhrase", "link", "createdAt"])
    .select([sumOf("amount", "earned", "gifted").as("amount"), sumOf("amount", "gifted").as("spendOnly")])
    .where("amount", ">", 0)
    .where("kind", "in", EARNING_KINDS)
    .where(
      sql<boolean>`not exists (select from ledger_transfers undone where undone.key = ${REVERSED} || ledger_transfers.key)`,
    )
    .groupBy("ledgerTransfers.id");
  return db.selectFrom(income.as("earnings"));
}

/** Spending counts against the oldest earnings, so new ones are held in full. */
export async function loadWallet({ settings }: Platform, db: Db, userId: number): Promise<Wallet> {
  const holdDays = settings.PAYOUT_HOLD_DAYS;
  const recentIncome = earningsOf(db, userId)
    .select(sql<number>`coalesce(sum(amount - spend_only), 0)::bigint`.as("sum"))
    .where("createdAt", ">", secondsFromNow(-holdDays * DAY_SECONDS));
  const { held, ...balances } = await db
    .selectFrom("ledgerAccounts")
    .select([...BALANCES, recentIncome.as("held")])
    .where("ownerId", "=", userId)
    .executeTakeFirstOrThrow();
  return { ...balances, payable: Math.max(0, balances.earned - (held ?? 0)), holdDays };
}

export async function loadHistory(
  db: Db,
  userId: number,
  { before, ...page }: Page & { before?: number },
): Promise<WalletEntry[]> {
  // By date, because a transfer can be dated earlier than it was written.
  const isEarlier = sql<boolean>`
    (created_at, transfer_id) < (select created_at, id from ledger_transfers where id = ${before})`;
  const listed = postingsOf(db, userId)
    .select(["ledgerTransfers.id", "kind", "memo", "memoPhrase", "link", "createdAt"])
    .select([
      sumOf("amount", "gifted", "bought").as("spendable"),
      sumOf("amount", "earned").as("earned"),
      sql<number>`-${sumOf("amount", "debt")}`.as("debt"),
    ])
    .$if(before !== undefined, (query) => query.where(isEarlier))
    .groupBy("ledgerTransfers.id");
  const rows = await readPage(listed, page, [desc("createdAt"), desc("ledgerTransfers.id")]);
  return rows.map((row) => ({ ...withMemo(row), createdAt: row.createdAt.toISOString() }));
}

export function loadTreasury(db: Db) {
  return db
    .selectFrom("ledgerAccounts")
    .select([
      ...BALANCES,
      sumOf("balance", "treasury").as("treasury"),
      sumOf("balance", "revenue").as("revenue"),
      sql<number>`-${sumOf("balance", "outside")}`.as("paidIn"),
    ])
    .executeTakeFirstOrThrow();
}
