// Gives back a payment between two people, whatever its payee has done with it since.
import { type Expression, sql } from "kysely";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Escrow, loadEscrow, loadPockets, userAccount } from "./accounts.ts";
import { type Cause, type Leg, record } from "./journal.ts";
import { draw, total } from "./rules.ts";
import type { Pocket } from "./tables.ts";

/** A reversal's key is this and then the payment's. */
export const REVERSED = "reversed:";

/** Gifts can't stand in for credits that someone paid for, or a refund would turn them into cash. */
const sourcesFor = (pocket: Pocket): Pocket[] =>
  pocket === "gifted" ? ["gifted", "earned", "bought"] : ["earned", "bought"];

/**
 * Each credit returns to the balance that it came from. What the payee no longer has becomes their debt, and
 * waits in `escrow`: paid out at once, it would let two accounts mint credits. Returns the amount that waits.
 */
export async function reverse(platform: Platform, db: Db, move: Cause & { escrow: Escrow }): Promise<number> {
  const { key, escrow } = move;
  const postings = await db
    .selectFrom("ledgerTransfers")
    .innerJoin("ledgerPostings", "transferId", "ledgerTransfers.id")
    .innerJoin("ledgerAccounts", "ledgerAccounts.id", "accountId")
    .select(["ownerId", "pocket", "amount"])
    .where("key", "=", key)
    .execute();
  const payee = postings.find(({ amount }) => amount > 0)?.ownerId;
  if (!payee) throw new Error(`${key} paid nobody.`);
  const owners = postings.map(({ ownerId }) => ownerId);

  await record(platform, db, { ...move, key: REVERSED + key }, owners, async (tx) => {
    let pockets = await loadPockets(tx, payee);
    const legs: Leg[] = [];
    for (const { amount, ...payer } of postings.filter((posting) => posting.amount < 0)) {
      const drawn = draw(pockets, sourcesFor(payer.pocket), -amount);
      legs.push({
        from: userAccount(payee, "debt"),
        to: { ...payer, escrow },
        amount: -amount - total(drawn),
      });
      for (const share of drawn)
        legs.push({ from: share.account, to: { ...payer, escrow: "" }, amount: share.amount });
      pockets = pockets.map(({ account, amount: held }) => ({
        account,
        amount: held - total(drawn.filter((share) => share.account === account)),
      }));
    }
    return legs;
  });
  return total(await loadEscrow(db, escrow));
}

export const isInDebt = (userId: Expression<number>) =>
  sql<boolean>`exists (select from ledger_accounts where owner_id = ${userId} and pocket = 'debt' and balance < 0)`;

/** They are in debt, and it has neither grown nor shrunk in that time. */
export const isDebtOlderThan = (userId: number, seconds: number) =>
  sql<boolean>`${isInDebt(sql.val(userId))} and not exists (
    select from ledger_accounts debt
    join ledger_postings on account_id = debt.id
    join ledger_transfers transfer on transfer.id = transfer_id
    where debt.owner_id = ${userId} and debt.pocket = 'debt' and transfer.created_at > ${secondsFromNow(-seconds)})`;

/** How much debt someone may still pay off with gifts: as much as they ran up by giving gifts back. */
export async function giftsOwed(db: Db, userId: number): Promise<number> {
  const { rows } = await sql<{ owed: number }>`
    select coalesce(sum(gifts.amount), 0)::bigint as owed
    from ledger_accounts debtor
    join ledger_postings debt on debt.account_id = debtor.id
    join ledger_postings gifts on gifts.transfer_id = debt.transfer_id and sign(gifts.amount) <> sign(debt.amount)
    join ledger_accounts giver on giver.id = gifts.account_id and giver.pocket = 'gifted'
    where debtor.owner_id = ${userId} and debtor.pocket = 'debt'
      and case when debt.amount < 0 then giver.escrow <> '' else giver.owner_id = debtor.owner_id end`.execute(
    db,
  );
  return Math.max(0, rows[0]?.owed ?? 0);
}
