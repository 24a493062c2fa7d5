import { type Expression, sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { ESCROW_PURPOSES, type EscrowPurpose } from "./accounts.ts";

async function verifyBalances(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: number; balance: number; counted: number }>`
    select id, balance, coalesce(sum(amount), 0)::bigint as counted
    from ledger_accounts left join ledger_postings on account_id = id
    group by id having balance <> coalesce(sum(amount), 0)`.execute(db);
  return rows.map((row) => `Ledger account ${row.id} shows ${row.balance} credits and has ${row.counted}.`);
}

async function verifyTransfers(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: number }>`
    select id from ledger_transfers left join ledger_postings on transfer_id = id
    group by id having sum(amount) is distinct from 0`.execute(db);
  return rows.map(({ id }) => `Transfer ${id} is unbalanced.`);
}

async function verifyEscrowsAreKnown(db: Db): Promise<string[]> {
  const { rows } = await sql<{ escrow: string }>`
    select distinct escrow from ledger_accounts
    where escrow <> '' and balance <> 0 and split_part(escrow, ':', 1) <> all(${ESCROW_PURPOSES})`.execute(
    db,
  );
  return rows.map(({ escrow }) => `Credits lie in ${escrow}, which belongs to nothing.`);
}

export async function verifyLedger(db: Db): Promise<string[]> {
  return [
    ...(await verifyBalances(db)),
    ...(await verifyTransfers(db)),
    ...(await verifyEscrowsAreKnown(db)),
  ];
}

/** Compares every escrow of one purpose with `due`, a query of `escrow` and `amount`. Any other must be empty. */
export async function verifyEscrows(
  db: Db,
  purpose: EscrowPurpose,
  due: Expression<unknown>,
): Promise<string[]> {
  const { rows } = await sql<{ escrow: string; held: number; due: number }>`
    select escrow, coalesce(held, 0)::bigint as held, coalesce(amount, 0)::bigint as due
    from (
      select escrow, sum(balance) as held from ledger_accounts
      where starts_with(escrow, ${`${purpose}:`}) group by escrow
    ) held
    full join (${due}) due using (escrow)
    where coalesce(held, 0) <> coalesce(amount, 0)`.execute(db);
  return rows.map((row) => `The escrow ${row.escrow} holds ${row.held} credits and should hold ${row.due}.`);
}

/**
 * Compares the money that came in for each subject of one kind with `due`, a query of `subject` and `amount`.
 * Money that went out is below zero. A transfer's subject is the start of its key, such as `purchase:12`.
 */
export async function verifyCashFlows(db: Db, kind: string, due: Expression<unknown>): Promise<string[]> {
  const { rows } = await sql<{ subject: string; moved: number; due: number }>`
    select subject, coalesce(moved, 0)::bigint as moved, coalesce(amount, 0)::bigint as due
    from (
      select substring(key from '^[^:]*:[^:]*') as subject, -sum(amount) as moved
      from ledger_accounts
      join ledger_postings on account_id = ledger_accounts.id
      join ledger_transfers on ledger_transfers.id = transfer_id
      where pocket = 'outside' and starts_with(key, ${`${kind}:`})
      group by subject
    ) moved
    full join (${due}) due using (subject)
    where coalesce(moved, 0) <> coalesce(amount, 0)`.execute(db);
  return rows.map(
    (row) => `For ${row.subject} the ledger took in ${row.moved} credits and should have ${row.due}.`,
  );
}

/** Compares the transfers whose keys start with `kind` with `due`, a query of `key`, `payer`, `payee` and `amount`. */
export async function verifyPays(db: Db, kind: string, due: Expression<unknown>): Promise<string[]> {
  const { rows } = await sql<{ key: string }>`
    select key
    from (
      select key, owner_id, sum(amount) as moved
      from ledger_transfers
      join ledger_postings on transfer_id = ledger_transfers.id
      join ledger_accounts on ledger_accounts.id = account_id
      where starts_with(key, ${`${kind}:`}) group by key, owner_id
    ) moved
    full join (
      select key, side.* from (${due}) due, lateral (values (payer, -amount), (payee, amount)) side (owner_id, owed)
    ) owed using (key, owner_id)
    where moved is distinct from owed group by key`.execute(db);
  return rows.map(({ key }) => `The ledger doesn't agree with the record of ${key}.`);
}
