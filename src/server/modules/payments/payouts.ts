import type { Page } from "../../../contract/api/fields.ts";
import type { NewPayout, Payout } from "../../../contract/api/payments.ts";
import { creditsBehind, PAYOUT_SETTINGS_PATH, splitPayout } from "../../../contract/payments.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, desc, readPage, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { reserveEarnings } from "../ledger/index.ts";
import { type Payments, requireProvider } from "./context.ts";
import { requireConsent } from "./guardians.ts";
import { payoutSync } from "./jobs.ts";
import { accountOf, assertAgreement } from "./payout-accounts.ts";
import { arePayoutsHeld } from "./state.ts";
import type { PayoutRow } from "./tables.ts";

function toPayout(row: PayoutRow): Payout {
  const { id, credits, fee, reversed, status } = row;
  return {
    id,
    credits,
    fee,
    amount: credits - fee,
    reversed,
    returned: status === "failed" ? credits : creditsBehind(row, reversed),
    status,
    createdAt: row.createdAt.toISOString(),
    settledAt: row.settledAt?.toISOString() ?? null,
  };
}

const payoutsOf = (db: Db, userId: number) =>
  db.selectFrom("payouts").selectAll().where("userId", "=", userId);

/** Latest first: all of them, or one page. */
export async function loadPayouts(db: Db, userId: number, page?: Page) {
  const all = payoutsOf(db, userId);
  const rows = await (page ? readPage(all, page, [desc("id")]) : all.orderBy("id", "desc").execute());
  return rows.map(toPayout);
}

/** The move that sets a payout's credits aside. */
export const reservationOf = ({ id, userId, credits, fee }: PayoutRow) =>
  ({
    key: `payout:${id}`,
    kind: "payout",
    memo: { code: "payout", cents: credits - fee, fee },
    link: PAYOUT_SETTINGS_PATH,
    escrow: `payout:${id}`,
    userId,
    amount: credits,
  }) as const;

/** Reserves the credits. A job sends the money, so that a crash can't lose track of it. */
export function requestPayout(
  payments: Payments,
  db: Db,
  userId: number,
  request: NewPayout,
): Promise<Payout> {
  const { platform } = payments;
  const { credits } = request;
  requireProvider(payments);

  return transact(db, async (tx) => {
    const account = await accountOf(tx, userId).forUpdate().executeTakeFirst();
    if (await arePayoutsHeld(tx)) {
      const message = msg(
        "Payouts are paused while the site checks its records with the payment provider. Try again later.",
      );
      throw conflict("payouts_paused", message);
    }
    await assertAgreement(payments, tx, userId);
    const guardianName = await requireConsent(tx, userId);
    if (account?.status !== "connected")
      throw conflict("not_connected", msg("Connect your payout account first."));

    const { fee } = splitPayout(credits);
    const payout = await tx
      .insertInto("payouts")
      .values({ userId, accountId: account.accountId, guardianName, credits, fee })
      .returningAll()
      .executeTakeFirstOrThrow();
    await reserveEarnings(platform, tx, reservationOf(payout));
    await payoutSync.queue(tx, payout);
    return toPayout(payout);
  });
}
