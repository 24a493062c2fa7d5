// Moves that mirror real money coming in or going out.

import { randomUUID } from "node:crypto";
import { formatCredits } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, OperatorError } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Escrow, loadEscrow, loadPockets, siteAccount, userAccount } from "./accounts.ts";
import { type Cause, legsToTreasury, record } from "./journal.ts";
import { assertNoDebt, holdersOf } from "./moves.ts";
import { giftsOwed } from "./reversals.ts";
import { balanceOf, draw, total } from "./rules.ts";
import { loadWallet } from "./wallet.ts";

type UserMove = Cause & { userId: number; amount: number };

const OUTSIDE = siteAccount("outside");
const TREASURY = siteAccount("treasury");
const REVENUE = siteAccount("revenue");

/** Bought credits arrive. They pay off any debt first. */
export function deposit(platform: Platform, db: Db, move: UserMove) {
  const { userId, amount } = move;
  return record(platform, db, move, [null, userId], async (tx) => {
    const repaid = Math.min(amount, -balanceOf(await loadPockets(tx, userId), "debt"));
    return [
      { from: OUTSIDE, to: userAccount(userId, "debt"), amount: repaid },
      { from: OUTSIDE, to: userAccount(userId, "bought"), amount: amount - repaid },
    ];
  });
}

/** A purchase was refunded or charged back. What has been spent of it becomes debt. */
export function takeBack(platform: Platform, db: Db, move: UserMove) {
  const { userId, amount } = move;
  return record(platform, db, move, [null, userId], async (tx) => {
    const unspent = Math.min(amount, balanceOf(await loadPockets(tx, userId), "bought"));
    return [
      { from: userAccount(userId, "bought"), to: OUTSIDE, amount: unspent },
      { from: userAccount(userId, "debt"), to: OUTSIDE, amount: amount - unspent },
    ];
  });
}

/** Pays off as much debt as bought and earned credits cover. Nobody paid for gifts, so they repay only gifts. */
export function repayDebt(platform: Platform, db: Db, move: Cause & { userId: number }) {
  const to = userAccount(move.userId, "debt");
  return record(platform, db, move, [move.userId], async (tx) => {
    const pockets = await loadPockets(tx, move.userId);
    const debt = -balanceOf(pockets, "debt");
    const gifts = draw(pockets, ["gifted"], Math.min(debt, await giftsOwed(tx, move.userId)));
    const shares = [...gifts, ...draw(pockets, ["bought", "earned"], debt - total(gifts))];
    return shares.map(({ account, amount }) => ({ from: account, to, amount }));
  });
}

/** Sets payable earnings aside for a payout. `cashOut` or `refund` ends it. */
export function reserveEarnings(platform: Platform, db: Db, move: UserMove & { escrow: Escrow }) {
  const { userId, amount, escrow } = move;
  return record(platform, db, move, [userId], async (tx) => {
    assertNoDebt(await loadPockets(tx, userId));
    const { payable } = await loadWallet(platform, tx, userId);
    if (amount > payable)
      throw conflict(
        "not_enough_credits",
        msg("You can cash out {credits}.", { credits: formatCredits(payable) }),
      );
    const from = userAccount(userId, "earned");
    return [{ from, to: { ...from, escrow }, amount }];
  });
}

/**
 * The same for a payout whose money has left already, so it can't be refused. The treasury makes up for
 * earnings that the ledger no longer shows.
 */
export function reserveSentEarnings(platform: Platform, db: Db, move: UserMove & { escrow: Escrow }) {
  const { userId, amount, escrow } = move;
  return record(platform, db, move, [null, userId], async (tx) => {
    const covered = Math.min(amount, balanceOf(await loadPockets(tx, userId), "earned"));
    const from = userAccount(userId, "earned");
    return [
      { from, to: { ...from, escrow }, amount: covered },
      { from: TREASURY, to: { ...from, escrow }, amount: amount - covered },
    ];
  });
}

/** A payout was made: the site keeps `fee` of the escrow, and the rest leaves. */
export async function cashOut(platform: Platform, db: Db, move: Cause & { escrow: Escrow; fee: number }) {
  return record(platform, db, move, [null, ...(await holdersOf(db, move.escrow))], async (tx) => {
    const [reserved] = await loadEscrow(tx, move.escrow);
    if (!reserved) throw new Error(`${move.escrow} holds nothing to pay out.`);
    return [
      { from: reserved.account, to: REVENUE, amount: move.fee },
      { from: reserved.account, to: OUTSIDE, amount: reserved.amount - move.fee },
    ];
  });
}

/** A paid payout came back. `amount` returns to `earned`, and `fee` of it comes from the site's revenue. */
export function undoCashOut(platform: Platform, db: Db, move: UserMove & { fee: number }) {
  const to = userAccount(move.userId, "earned");
  return record(platform, db, move, [null, move.userId], async () => [
    { from: REVENUE, to, amount: move.fee },
    { from: OUTSIDE, to, amount: move.amount - move.fee },
  ]);
}

/** Empties every balance that stands for money, once that has turned out not to be real. Gifts stay. */
export async function voidCash(platform: Platform, tx: Db, cause: Omit<Cause, "key">): Promise<void> {
  const accounts = await tx
    .selectFrom("ledgerAccounts")
    .select(["ownerId", "escrow"])
    .distinct()
    .where("pocket", "in", ["bought", "earned", "debt"])
    .where("balance", "<>", 0)
    .$narrowType<{ ownerId: number }>()
    .execute();
  const held = new Set(accounts.flatMap(({ escrow }) => escrow || []));
  if (held.size > 0) {
    throw new OperatorError(
      `Such credits are still set aside for ${[...held].join(", ")}: finish or cancel those first.`,
    );
  }
  for (const { ownerId } of accounts) {
    await record(platform, tx, { ...cause, key: `void:${randomUUID()}` }, [null, ownerId], async () => {
      const pockets = await loadPockets(tx, ownerId);
      return legsToTreasury(pockets.filter(({ account }) => account.pocket !== "gifted"));
    });
  }
}
