// The one place that writes to the ledger.

import { randomUUID } from "node:crypto";
import { type Expression, sql } from "kysely";
import { type TransferKind, WALLET_SIGNAL } from "../../../contract/credits.ts";
import { anyOf, type Db, transact } from "../../platform/database/index.ts";
import { toStored } from "../../platform/phrases.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Account, loadPockets, lockWallets, openAccount, type Share, siteAccount } from "./accounts.ts";
import type { Memo } from "./memos.ts";

/** Why credits move. */
export interface Cause {
  /** Unique to this move on the whole site, such as `battle:12:prize`. A repeat does nothing. */
  key: string;
  kind: TransferKind;
  /** Shown to everyone whose balance changes. A string is something that a person typed. */
  memo: string | Memo;
  /** The page of what caused it. */
  link?: string;
  /** For sample history. Real moves take the site's clock. */
  at?: Date;
}

export interface Leg {
  from: Account;
  to: Account;
  amount: number;
}

async function wasRecorded(tx: Db, key: string): Promise<boolean> {
  return Boolean(
    await tx.selectFrom("ledgerTransfers").select("id").where("key", "=", key).executeTakeFirst(),
  );
}

async function changesByAccount(tx: Db, legs: Leg[]) {
  const changes = new Map<number, number>();
  async function add(account: Account, amount: number) {
    const id = await openAccount(tx, account);
    changes.set(id, (changes.get(id) ?? 0) + amount);
  }
  for (const { from, to, amount } of legs) {
    if (!Number.isSafeInteger(amount) || amount < 0)
      throw new Error(`${amount} is not an amount of credits.`);
    await add(from, -amount);
    await add(to, amount);
  }
  return [...changes]
    .map(([accountId, amount]) => ({ accountId, amount }))
    .filter(({ amount }) => amount !== 0);
}

async function write(tx: Db, { key, kind, memo, link, at }: Cause, legs: Leg[]): Promise<boolean> {
  const changes = await changesByAccount(
    tx,
    legs.filter(({ amount }) => amount !== 0),
  );
  if (changes.length === 0) return false;

  const [typed, memoPhrase] = toStored(memo);
  const transfer = await tx
    .insertInto("ledgerTransfers")
    .values({ key, kind, memo: typed, memoPhrase, link, createdAt: at })
    .returning("id")
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("ledgerPostings")
    .values(changes.map((change) => ({ ...change, transferId: transfer.id })))
    .execute();
  return true;
}

async function findDeleted(tx: Db, ownerIds: (number | null)[]): Promise<number[]> {
  const deleted = await tx
    .selectFrom("users")
    .select("id")
    .where("id", "=", anyOf(ownerIds.filter((id) => id !== null)))
    .where("deletedAt", "is not", null)
    .execute();
  return deleted.map(({ id }) => id);
}

/** Brings each of these balances to zero, debts included. */
export function legsToTreasury(shares: Share[]): Leg[] {
  const treasury = siteAccount("treasury");
  return shares.map(({ account, amount }) =>
    amount > 0 ? { from: account, to: treasury, amount } : { from: treasury, to: account, amount: -amount },
  );
}

/**
 * A deleted account holds nothing. The treasury takes its balance, and whatever reaches it later, such as
 * a refund or a host's share. It also bears the debt from a late chargeback.
 */
export async function closeWallet(tx: Db, userId: number): Promise<void> {
  await lockWallets(tx, [null, userId]);
  const legs = legsToTreasury(await loadPockets(tx, userId));
  const key = `closed:${userId}:${randomUUID()}`;
  await write(tx, { key, kind: "account_closed", memo: { code: "account_closed" } }, legs);
}

/** Takes a deleted account's words out of memos. `memos` is a query of `key` and `phrase`, a `Memo` as jsonb. */
export async function rewordTransfers(tx: Db, memos: Expression<unknown>): Promise<void> {
  await sql`
    update ledger_transfers set memo = '', memo_phrase = reworded.phrase from (${memos}) reworded
    where ledger_transfers.key = reworded.key and memo_phrase is distinct from reworded.phrase`.execute(tx);
}

/**
 * Writes the legs that `plan` returns as one transfer. `plan` runs with the owners' accounts locked, and
 * not at all for a key that has been used. Returns whether credits moved.
 */
export function record(
  platform: Platform,
  db: Db,
  cause: Cause,
  ownerIds: (number | null)[],
  plan: (tx: Db) => Promise<Leg[]>,
): Promise<boolean> {
  return transact(db, async (tx) => {
    await lockWallets(tx, ownerIds);
    if (await wasRecorded(tx, cause.key)) return false;
    if (!(await write(tx, cause, await plan(tx)))) return false;

    for (const id of await findDeleted(tx, ownerIds)) await closeWallet(tx, id);
    for (const id of new Set(ownerIds)) if (id) platform.push.signal(tx, `user:${id}`, WALLET_SIGNAL);
    return true;
  });
}
