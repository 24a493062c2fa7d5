// A ticket's price lies in an escrow of its own until the stream goes on air, or ends without having done so.

import { sql } from "kysely";
import { streamPath } from "../../../../contract/live.ts";
import { msg } from "../../../../contract/words.ts";
import { type Db, isTrue, transact } from "../../../platform/database/index.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { quoteTitle } from "../../../platform/titles.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { assertAdult, isSuspended } from "../../accounts/index.ts";
import {
  hold,
  lockWallets,
  REVERSED,
  refund,
  release,
  verifyEscrows,
  verifyPays,
} from "../../ledger/index.ts";
import { findStream, isModerator } from "../access.ts";
import type { StreamRow } from "../tables.ts";

interface Ticket {
  streamId: number;
  userId: number;
  serial: number;
}

export const TICKET_KEY = ["tickets.streamId", "tickets.userId", "tickets.serial"] as const;
/** As in `moveOf`. */
export const TICKET_NAME = sql`concat_ws(':', stream_id, tickets.user_id, nullif(serial, 0))`;

export function moveOf(step: "held" | "paid" | "refunded", stream: StreamRow, { userId, serial }: Ticket) {
  const name = `${stream.id}:${userId}${serial ? `:${serial}` : ""}`;
  return {
    key: `ticket-${step}:${name}`,
    escrow: `ticket:${name}`,
    memo: quoteTitle(stream),
    link: streamPath(stream.id),
  } as const;
}

/** For a stream that has started or ended. */
async function settleTicket(platform: Platform, tx: Db, stream: StreamRow, ticket: Ticket): Promise<void> {
  const wasHeld = await tx
    .updateTable("tickets")
    .set(stream.startedAt ? { paid: true } : { refunded: true })
    .where((eb) => eb.and({ ...ticket, paid: false, refunded: false }))
    .returning("userId")
    .executeTakeFirst();
  if (!wasHeld) return;
  if (stream.startedAt) {
    const payment = { kind: "ticket", to: stream.userId, amount: stream.ticketPrice } as const;
    await release(platform, tx, { ...moveOf("paid", stream, ticket), ...payment });
  } else {
    await refund(platform, tx, moveOf("refunded", stream, ticket));
  }
}

export function buyTicket(platform: Platform, streamId: number, viewer: Viewer): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { userId, ticketPrice, mayWatch } = await findStream(tx, streamId, viewer);
    if (userId === viewer.id) throw badInput("own_stream", msg("You can't buy a ticket to your own stream."));
    if (!ticketPrice || isModerator(viewer))
      throw conflict("no_ticket_needed", msg("You can watch this for free."));
    if (mayWatch) return;
    await assertAdult(tx, viewer.id, "buyTicket");
    if (await isTrue(tx, isSuspended(userId)))
      throw conflict("not_on_sale", msg("Tickets to this stream aren't on sale."));

    // A start or an end waits for this lock, so the settlement that follows it sees every ticket.
    await tx.selectFrom("streams").select("id").where("id", "=", streamId).forShare().execute();
    const stream = await findStream(tx, streamId, viewer);
    if (stream.mayWatch) return;
    if (stream.endedAt && !(await hasReplay(tx, stream))) {
      throw conflict("stream_ended", msg("That stream has ended, and has no replay to watch."));
    }
    const serial = sql<number>`(select count(*) from tickets where stream_id = ${streamId} and user_id = ${viewer.id} and refunded)`;
    const ticket = await tx
      .insertInto("tickets")
      .values({ streamId, userId: viewer.id, serial })
      .onConflict((bought) => bought.doNothing())
      .returning(TICKET_KEY)
      .executeTakeFirst();
    if (!ticket) return;

    await lockWallets(tx, [viewer.id, userId]);
    const price = { kind: "ticket", from: viewer.id, amount: ticketPrice } as const;
    await hold(platform, tx, { ...moveOf("held", stream, ticket), ...price });
    if (stream.startedAt) await settleTicket(platform, tx, stream, ticket);
  });
}

async function hasReplay(db: Db, { replayId }: StreamRow): Promise<boolean> {
  const replay = await db
    .selectFrom("media")
    .select("status")
    .where("id", "=", replayId ?? 0)
    .executeTakeFirst();
  return replay?.status === "ready";
}

/** One transaction for each ticket, so that a full house never locks every wallet at once. */
export async function settleTickets(platform: Platform, streamId: number): Promise<void> {
  const { db } = platform;
  const stream = await db.selectFrom("streams").selectAll().where("id", "=", streamId).executeTakeFirst();
  if (!stream?.startedAt && !stream?.endedAt) return;
  const held = await db
    .selectFrom("tickets")
    .select(TICKET_KEY)
    .where((eb) => eb.and({ streamId, paid: false, refunded: false }))
    .execute();
  for (const ticket of held) await transact(db, (tx) => settleTicket(platform, tx, stream, ticket));
}

const TICKETS = sql`tickets join streams on streams.id = stream_id`;

export async function verifyTickets(db: Db): Promise<string[]> {
  const held = sql`
    select 'ticket:' || ${TICKET_NAME} as escrow, case when refunded then owed else ticket_price end as amount
    from ${TICKETS} where owed > 0 or not (paid or refunded)`;
  const paid = sql`
    select 'ticket-paid:' || ${TICKET_NAME} as key, tickets.user_id as payer, streams.user_id as payee,
      ticket_price as amount
    from ${TICKETS} where paid`;
  const reversed = sql`
    select ${`${REVERSED}ticket-paid:`} || ${TICKET_NAME} as key, streams.user_id as payer, tickets.user_id as payee,
      ticket_price as amount
    from ${TICKETS} where paid and refunded`;
  const { rows: wrong } = await sql<{ name: string }>`
    select ${TICKET_NAME} as name from ${TICKETS}
    where (paid and started_at is null)`.execute(db);
  return [
    ...(await verifyEscrows(db, "ticket", held)),
    ...(await verifyPays(db, "ticket-paid", paid)),
    ...(await verifyPays(db, `${REVERSED}ticket-paid`, reversed)),
    ...wrong.map(({ name }) => `Ticket ${name} was settled in a way that its stream doesn't allow.`),
  ];
}
