// A streamer who takes away what a ticket opens gives its price back.

import { sql } from "kysely";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { type Db, isTrue, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { defineJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { wasDeleted } from "../../accounts/index.ts";
import { isInDebt, refund, release, reverse } from "../../ledger/index.ts";
import { notify } from "../../notifications/index.ts";
import { loadStream } from "../streams.ts";
import { moveOf, TICKET_KEY } from "./tickets.ts";

export const refundTicketsJob = defineJob<{ streamId: number }>("live:refund-tickets");

const ticketsInForce = (db: Db) => db.selectFrom("tickets").select(TICKET_KEY).where("refunded", "=", false);

/** One transaction for each ticket. Safe to repeat. */
async function refundEach(platform: Platform, tickets: ReturnType<typeof ticketsInForce>): Promise<void> {
  for (const ticket of await tickets.execute()) {
    await transact(platform.db, async (tx) => {
      const undone = await tx
        .updateTable("tickets")
        .set({ refunded: true })
        .where((eb) => eb.and({ ...ticket, refunded: false }))
        .returning("paid")
        .executeTakeFirst();
      if (!undone) return;
      const stream = await loadStream(tx, ticket.streamId);
      if (undone.paid) {
        const owed = await reverse(platform, tx, {
          ...moveOf("paid", stream, ticket),
          kind: "ticket_refund",
        });
        await tx
          .updateTable("tickets")
          .set({ owed })
          .where((eb) => eb.and(ticket))
          .execute();
      } else await refund(platform, tx, moveOf("refunded", stream, ticket));
      // Not about the stream, which a buyer who was blocked can no longer see.
      await notify(platform, tx, {
        event: "ticket_refunded",
        to: [ticket.userId],
        subject: `ticket:${stream.id}`,
      });
      platform.push.signal(tx, `stream:${stream.id}`);
    });
  }
}

/** Finishes the refunds whose streamers have paid their debts since. */
export async function payOwedRefunds(platform: Platform): Promise<void> {
  const due = await platform.db
    .selectFrom("tickets")
    .innerJoin("streams", "streams.id", "streamId")
    .select([...TICKET_KEY, "owed"])
    .where("owed", ">", 0)
    .where((eb) => eb.not(isInDebt(eb.ref("streams.userId"))))
    .execute();
  for (const { owed, ...ticket } of due) {
    await transact(platform.db, async (tx) => {
      await tx
        .updateTable("tickets")
        .set({ owed: 0 })
        .where((eb) => eb.and(ticket))
        .execute();
      const stream = await loadStream(tx, ticket.streamId);
      const move = { ...moveOf("refunded", stream, ticket), kind: "ticket_refund" } as const;
      // The treasury took over a deleted account's debt, which nobody has paid.
      if (await isTrue(tx, wasDeleted(stream.userId)))
        await release(platform, tx, { ...move, to: "treasury", amount: owed });
      else await refund(platform, tx, move);
    });
  }
}

export const refundAll = (platform: Platform, streamId: number) =>
  refundEach(platform, ticketsInForce(platform.db).where("streamId", "=", streamId));

/** Only the streamer's block counts, or a buyer could watch and then block to get the price back. */
export async function refundBlocked(platform: Platform, blockerId: number, blockedId: number): Promise<void> {
  const { db } = platform;
  const withMoreToWatch = db
    .selectFrom("streams")
    .select("id")
    .where("userId", "=", blockerId)
    .where("ticketPrice", ">", 0)
    // A replay may take a day to make.
    .where(
      sql<boolean>`(replay_id is not null or coalesce(ended_at, 'infinity') > ${secondsFromNow(-DAY_SECONDS)})`,
    );
  // Waits for any purchase that began before the block.
  await withMoreToWatch.orderBy("id").forNoKeyUpdate().execute();
  const tickets = ticketsInForce(db)
    .where("userId", "=", blockedId)
    .where("streamId", "in", withMoreToWatch)
    .where(
      sql<boolean>`exists (select from blocks where blocker_id = ${blockerId} and blocked_id = ${blockedId})`,
    );
  await refundEach(platform, tickets);
}
