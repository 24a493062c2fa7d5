import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { Pocket, SitePocket, UserPocket } from "./tables.ts";

/** Each is checked by the `verify` hook of the module that holds credits under it. */
export const ESCROW_PURPOSES = ["battle", "tournament", "partnership", "ad", "payout", "ticket"] as const;
export type EscrowPurpose = (typeof ESCROW_PURPOSES)[number];

/** Credits set aside for one thing, such as `ad:12` or `battle:12:prize`. */
export type Escrow = `${EscrowPurpose}:${string}`;

/** A user's id, or one of the site's own pockets. */
export type Party = number | "treasury" | "revenue";

export interface Account {
  ownerId: number | null;
  pocket: Pocket;
  escrow: Escrow | "";
}

/** Some of an account's credits. */
export interface Share {
  account: Account;
  amount: number;
}

export const userAccount = (ownerId: number, pocket: UserPocket): Account => ({
  ownerId,
  pocket,
  escrow: "",
});
export const siteAccount = (pocket: SitePocket): Account => ({ ownerId: null, pocket, escrow: "" });
export const ownerOf = (party: Party) => (typeof party === "number" ? party : null);

/**
 * Holds these owners' accounts, escrows included, until the transaction ends. Each move takes its own
 * locks. Before several moves, take all of theirs at once, so that two transactions can't deadlock.
 */
export async function lockWallets(tx: Db, ownerIds: (number | null)[]): Promise<void> {
  const keys = [...new Set(ownerIds.map((id) => id ?? 0))].sort((a, b) => a - b);
  await sql`
    select pg_advisory_xact_lock(hashtext('ledger'), key) from unnest(${keys}::integer[]) key`.execute(tx);
}

async function loadShares(db: Db, where: { ownerId: number; escrow: "" } | { escrow: Escrow }) {
  const rows = await db
    .selectFrom("ledgerAccounts")
    .select(["ownerId", "pocket", "balance"])
    .where((eb) => eb.and(where))
    .where("balance", "<>", 0)
    .orderBy("id")
    .execute();
  return rows.map(({ balance, ...account }) => ({
    account: { ...account, escrow: where.escrow },
    amount: balance,
  }));
}

export const loadPockets = (db: Db, ownerId: number): Promise<Share[]> =>
  loadShares(db, { ownerId, escrow: "" });
export const loadEscrow = (db: Db, escrow: Escrow): Promise<Share[]> => loadShares(db, { escrow });

export async function openAccount(tx: Db, account: Account): Promise<number> {
  const { ownerId, pocket, escrow } = account;
  const existing = await tx
    .selectFrom("ledgerAccounts")
    .select("id")
    .where("ownerId", ownerId === null ? "is" : "=", ownerId)
    .where((eb) => eb.and({ pocket, escrow }))
    .executeTakeFirst();
  const create = () =>
    tx.insertInto("ledgerAccounts").values(account).returning("id").executeTakeFirstOrThrow();
  return (existing ?? (await create())).id;
}
