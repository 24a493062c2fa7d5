// The one place that writes to the ledger.
import { type TransferKind, WALLET_SIGNAL } from "../../../contract/credits.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Account, lockWallets, openAccount } from "./accounts.ts";

/** Why credits move. */
export interface Cause {
  /** Unique to this move on the whole site, such as `battle:12:prize`. A repeat does nothing. */
  key: string;
  kind: TransferKind;
  /** Shown to everyone whose balance changes. */
  memo: string;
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

/**
 * Writes the legs that `plan` returns as one transfer. `plan` runs with the owners' accounts locked, and
 * not at all for a key that has been used. Returns whether credits moved.
 */
export function record(
  platform: Platform,
  db: Db,
  { key, kind, memo, link, at }: Cause,
  ownerIds: (number | null)[],
  plan: (tx: Db) => Promise<Leg[]>,
): Promise<boolean> {
  return transact(db, async (tx) => {
    await lockWallets(tx, ownerIds);
    if (await wasRecorded(tx, key)) return false;
    const legs = (await plan(tx)).filter(({ amount }) => amount !== 0);
    const changes = await changesByAccount(tx, legs);
    if (changes.length === 0) return false;

    const transfer = await tx
      .insertInto("ledgerTransfers")
      .values({ key, kind, memo, link, createdAt: at })
      .returning("id")
      .executeTakeFirstOrThrow();
    await tx
      .insertInto("ledgerPostings")
      .values(changes.map((change) => ({ ...change, transferId: transfer.id })))
      .execute();
    for (const id of new Set(ownerIds)) if (id) platform.push.signal(tx, `user:${id}`, WALLET_SIGNAL);
    return true;
  });
}
