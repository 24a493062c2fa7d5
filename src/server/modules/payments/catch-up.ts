// A restored site has forgotten the payouts made since its backup, and would pay those earnings again.
// It has forgotten purchases and refunds too.
import { sql } from "kysely";
import { creditsToPay } from "../../../contract/payments.ts";
import { type Db, isTrue, transact } from "../../platform/database/index.ts";
import { reserveSentEarnings } from "../ledger/index.ts";
import type { Payments } from "./context.ts";
import { catchUpJob, paymentMatch, purchaseSync } from "./jobs.ts";
import { reservationOf } from "./payouts.ts";
import type { Provider, SentTransfer } from "./providers/provider.ts";
import { reconcile } from "./reconcile.ts";
import { selectState } from "./state.ts";
import { failPendingPayouts, settlePayout } from "./transfers.ts";

/** Allows for our clock and the provider's to differ. */
const CLOCK_MARGIN_MS = 60 * 60 * 1_000;

/** Nothing is paid out from now until `catchUp` has finished. */
export async function holdPayouts(db: Db, backupTime: Date): Promise<void> {
  await db
    .updateTable("paymentState")
    .set({ restoredFrom: sql`least(restored_from, ${backupTime})` })
    .execute();
  await catchUpJob.queue(db);
}

const shortlyBefore = (time: Date) => new Date(time.getTime() - CLOCK_MARGIN_MS);

/** The id of someone who joined after the backup may be someone else's by now. */
const wasInBackup = (db: Db, userId: number, backupTime: Date) =>
  isTrue(db, sql`exists (select from users where id = ${userId} and created_at <= ${backupTime})`);

/** The account may have been connected after the backup. */
async function findPayee(db: Db, provider: Provider, { accountId }: SentTransfer, backupTime: Date) {
  const known = await db
    .selectFrom("payoutAccounts")
    .select("userId")
    .where("accountId", "=", accountId)
    .executeTakeFirst();
  const userId = known?.userId ?? (await provider.ownerOf(accountId));
  return userId && (await wasInBackup(db, userId, backupTime)) ? userId : null;
}

function book({ platform }: Payments, userId: number, transfer: SentTransfer): Promise<void> {
  const { reference, accountId, amount, sentAt } = transfer;
  const credits = creditsToPay(amount);
  return transact(platform.db, async (tx) => {
    // One that was never sent may have failed since, and its credits have gone into this one.
    await failPendingPayouts(platform, tx, userId);
    const payout = await tx
      .insertInto("payouts")
      .values({
        userId,
        reference,
        accountId,
        credits,
        fee: credits - amount,
        createdAt: sentAt,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await reserveSentEarnings(platform, tx, reservationOf(payout));
    await settlePayout(platform, tx, payout.id, transfer);
  });
}

async function bookPayouts(payments: Payments, provider: Provider, backupTime: Date): Promise<void> {
  const { platform } = payments;
  const { db, log } = platform;
  const unknown: SentTransfer[] = [];
  // All of them, since an old transfer may have been reversed after the backup.
  for await (const transfer of provider.listTransfers()) {
    const payout = await db
      .selectFrom("payouts")
      .select("id")
      .where("reference", "=", transfer.reference)
      .executeTakeFirst();
    if (payout) await settlePayout(platform, db, payout.id, transfer);
    else if (transfer.sentAt > shortlyBefore(backupTime)) unknown.push(transfer);
  }
  for (const transfer of unknown.reverse()) {
    const userId = await findPayee(db, provider, transfer, backupTime);
    if (userId) await book(payments, userId, transfer);
    log.warn(
      { transferId: transfer.id, userId },
      `found a transfer made after the backup, ${userId ? "and booked it" : "to nobody in it"}`,
    );
  }
}

/** It only finds them. The usual jobs then read each one, and move its credits. */
async function bookPurchases({ platform: { db, log } }: Payments, provider: Provider, backupTime: Date) {
  for await (const checkout of provider.listCheckouts(shortlyBefore(backupTime))) {
    if (await wasInBackup(db, checkout.userId, backupTime)) {
      await db
        .insertInto("purchases")
        .values(checkout)
        .onConflict((known) => known.doNothing())
        .execute();
    } else
      log.warn({ sessionId: checkout.sessionId }, "found a checkout by someone who joined after the backup");
  }
  for await (const paymentId of provider.listContested(shortlyBefore(backupTime))) {
    await paymentMatch.queue(db, { paymentId }, { key: paymentId });
  }
  // A dispute may have been won since.
  const takenBack = db.selectFrom("purchases").select(["id", "userId"]).where("takenBack", ">", 0);
  for (const purchase of await takenBack.execute()) await purchaseSync.queue(db, purchase);
}

/** Each booking is whole and is found again by its reference, so this can stop anywhere and start again. */
export async function catchUp(payments: Payments): Promise<void> {
  const { platform, provider } = payments;
  const { db, log } = platform;
  const { restoredFrom } = await selectState(db).executeTakeFirstOrThrow();
  if (!restoredFrom || !provider) return;
  try {
    await bookPayouts(payments, provider, restoredFrom);
    await bookPurchases(payments, provider, restoredFrom);
  } catch (err) {
    return log.error(
      { err },
      "could not check the restored payouts with the provider, so payouts stay paused",
    );
  }
  await db.updateTable("paymentState").set({ restoredFrom: null }).execute();
  await reconcile(payments);
}
