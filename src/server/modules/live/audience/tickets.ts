// A ticket's price lies in an escrow of its own until the stream goes on air, or ends without having done so.
import { sql } from "kysely";
import { streamPath } from "../../../../contract/live.ts";
import { type Db, transact } from "../../../platform/database/index.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { assertAdult } from "../../accounts/index.ts";
import { hold, lockWallets, refund, release, verifyEscrows, verifyPays } from "../../ledger/index.ts";
import { findStream, isModerator } from "../access.ts";
import type { StreamRow } from "../tables.ts";

function moveOf(step: "held" | "paid" | "refunded", stream: StreamRow, buyerId: number) {
  return {
    key: `ticket-${step}:${stream.id}:${buyerId}`,
    escrow: `ticket:${stream.id}:${buyerId}`,
    memo: stream.title,
    link: streamPath(stream.id),
  } as const;
}

/** For a stream that has started or ended. Neither is ever undone, so a repeat reaches the same outcome. */
async function settleTicket(platform: Platform, tx: Db, stream: StreamRow, buyerId: number): Promise<void> {
  await tx
    .updateTable("tickets")
    .set(stream.startedAt ? { paid: true } : { refunded: true })
    .where((eb) => eb.and({ streamId: stream.id, userId: buyerId }))
    .execute();
  if (stream.startedAt) {
    const payment = { kind: "ticket", to: stream.userId, amount: stream.ticketPrice } as const;
    await release(platform, tx, { ...moveOf("paid", stream, buyerId), ...payment });
  } else {
    await refund(platform, tx, moveOf("refunded", stream, buyerId));
  }
}

export function buyTicket(platform: Platform, streamId: number, viewer: Viewer): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { userId, ticketPrice, mayWatch } = await findStream(tx, streamId, viewer);
    if (userId === viewer.id) throw badInput("You can't buy a ticket to your own stream.", "own_stream");
    if (!ticketPrice || isModerator(viewer))
      throw conflict("no_ticket_needed", "You can watch this for free.");
    if (mayWatch) return;
    await assertAdult(tx, viewer.id, "buy a ticket");

    // A start or an end waits for this lock, so the settlement that follows it sees every ticket.
    await tx.selectFrom("streams").select("id").where("id", "=", streamId).forShare().execute();
    const stream = await findStream(tx, streamId, viewer);
    if (stream.mayWatch) return;
    if (stream.endedAt && !(await hasReplay(tx, stream))) {
      throw conflict("stream_ended", "That stream has ended, and has no replay to watch.");
    }
    const isNew = await tx
      .insertInto("tickets")
      .values({ streamId, userId: viewer.id })
      .onConflict((bought) => bought.doNothing())
      .returning("userId")
      .executeTakeFirst();
    if (!isNew) return;

    await lockWallets(tx, [viewer.id, userId]);
    const price = { kind: "ticket", from: viewer.id, amount: ticketPrice } as const;
    await hold(platform, tx, { ...moveOf("held", stream, viewer.id), ...price });
    if (stream.startedAt) await settleTicket(platform, tx, stream, viewer.id);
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
    .select("userId")
    .where((eb) => eb.and({ streamId, paid: false, refunded: false }))
    .execute();
  for (const { userId } of held) await transact(db, (tx) => settleTicket(platform, tx, stream, userId));
}

const TICKETS = sql`tickets join streams on streams.id = stream_id`;
const TICKET_NAME = sql`stream_id || ':' || tickets.user_id`;

export async function verifyTickets(db: Db): Promise<string[]> {
  const held = sql`
    select 'ticket:' || ${TICKET_NAME} as escrow, ticket_price as amount
    from ${TICKETS} where not paid and not refunded`;
  const paid = sql`
    select 'ticket-paid:' || ${TICKET_NAME} as key, tickets.user_id as payer, streams.user_id as payee,
      ticket_price as amount
    from ${TICKETS} where paid`;
  const { rows: wrong } = await sql<{ name: string }>`
    select ${TICKET_NAME} as name from ${TICKETS}
    where (paid and started_at is null) or (refunded and (started_at is not null or ended_at is null))`.execute(
    db,
  );
  return [
    ...(await verifyEscrows(db, "ticket", held)),
    ...(await verifyPays(db, "ticket-paid", paid)),
    ...wrong.map(({ name }) => `Ticket ${name} was settled in a way that its stream doesn't allow.`),
  ];
}
