// Moves inside the site. Each runs in the caller's transaction, and returns false for a key that has been used.

import { formatCredits } from "../../../contract/credits.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { assertFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import {
  type Escrow,
  loadEscrow,
  loadPockets,
  ownerOf,
  type Party,
  type Share,
  siteAccount,
  userAccount,
} from "./accounts.ts";
import { type Cause, type Leg, record } from "./journal.ts";
import { balanceOf, draw, landingPocket, SPENDING_ORDER, total } from "./rules.ts";

/** Or a debtor could hand their earnings to a friend to cash out. */
export function assertNoDebt(pockets: Share[]): void {
  const debt = -balanceOf(pockets, "debt");
  if (debt <= 0) return;
  throw conflict(
    "in_debt",
    msg("You owe {credits} for a reversed purchase or a refunded ticket. Pay that off first.", {
      credits: formatCredits(debt),
    }),
  );
}

async function spend(platform: Platform, tx: Db, from: Party, amount: number): Promise<Share[]> {
  if (typeof from !== "number") return [{ account: siteAccount(from), amount }];
  if (amount === 0) return [];
  assertFeature(platform, "wallet");
  const pockets = await loadPockets(tx, from);
  assertNoDebt(pockets);
  const shares = draw(pockets, SPENDING_ORDER, amount);
  if (total(shares) === amount) return shares;
  const message = msg("That takes {needed}, and you have {balance}.", {
    needed: formatCredits(amount),
    balance: formatCredits(total(shares)),
  });
  throw conflict("not_enough_credits", message);
}

function deliver({ settings }: Platform, { kind }: Cause, shares: Share[], to: Party): Leg[] {
  return shares.map(({ account, amount }) => {
    if (typeof to !== "number") return { from: account, to: siteAccount(to), amount };
    const pocket = landingPocket(kind, account.pocket, settings.PAID_CONTESTS === "on");
    return { from: account, to: userAccount(to, pocket), amount };
  });
}

export function pay(platform: Platform, db: Db, move: Cause & { from: Party; to: Party; amount: number }) {
  const { from, to, amount } = move;
  return record(platform, db, move, [ownerOf(from), ownerOf(to)], async (tx) =>
    deliver(platform, move, await spend(platform, tx, from, amount), to),
  );
}

export function hold(
  platform: Platform,
  db: Db,
  move: Cause & { from: Party; escrow: Escrow; amount: number },
) {
  const { from, escrow } = move;
  return record(platform, db, move, [ownerOf(from)], async (tx) => {
    const shares = await spend(platform, tx, from, move.amount);
    return shares.map(({ account, amount }) => ({ from: account, to: { ...account, escrow }, amount }));
  });
}

/** Whose credits lie in an escrow. The caller's lock on the escrow's subject keeps others from joining. */
export async function holdersOf(db: Db, escrow: Escrow): Promise<(number | null)[]> {
  return (await loadEscrow(db, escrow)).map(({ account }) => account.ownerId);
}

/** How much of an escrow could not be cashed out by whoever it was released to. */
export async function spendOnlyIn(
  { settings }: Platform,
  db: Db,
  escrow: Escrow,
  kind: Cause["kind"],
): Promise<number> {
  const paidContests = settings.PAID_CONTESTS === "on";
  const shares = await loadEscrow(db, escrow);
  return total(
    shares.filter(({ account }) => landingPocket(kind, account.pocket, paidContests) === "gifted"),
  );
}

/** With several escrows, each is emptied before the next is touched. */
export async function release(
  platform: Platform,
  db: Db,
  move: Cause & { escrow: Escrow | Escrow[]; to: Party; amount: number },
) {
  const { to, amount } = move;
  const escrows = [move.escrow].flat();
  const owners = [ownerOf(to)];
  for (const escrow of escrows) owners.push(...(await holdersOf(db, escrow)));
  return record(platform, db, move, owners, async (tx) => {
    const shares: Share[] = [];
    for (const escrow of escrows) {
      shares.push(...draw(await loadEscrow(tx, escrow), SPENDING_ORDER, amount - total(shares)));
    }
    if (total(shares) < amount) throw new Error(`${escrows} holds ${total(shares)} credits, not ${amount}.`);
    return deliver(platform, move, shares, to);
  });
}

/** Returns all that is left in an escrow, each credit to the balance that it came from. */
export async function refund(
  platform: Platform,
  db: Db,
  move: Omit<Cause, "kind"> & Partial<Pick<Cause, "kind">> & { escrow: Escrow },
) {
  return record(platform, db, { kind: "refund", ...move }, await holdersOf(db, move.escrow), async (tx) => {
    const shares = await loadEscrow(tx, move.escrow);
    return shares.map(({ account, amount }) => ({ from: account, to: { ...account, escrow: "" }, amount }));
  });
}
