import { TICKET_PRICE } from "../../../contract/creators.ts";
import type { Db } from "../../platform/database/index.ts";

/** A creator's default price for a premium stream, in credits. */
export async function loadTicketPrice(db: Db, userId: number): Promise<number> {
  const chosen = await db
    .selectFrom("creatorSettings")
    .select("ticketPrice")
    .where("userId", "=", userId)
    .executeTakeFirst();
  return chosen?.ticketPrice ?? TICKET_PRICE.initial;
}

export async function setTicketPrice(db: Db, userId: number, ticketPrice: number): Promise<void> {
  await db
    .insertInto("creatorSettings")
    .values({ userId, ticketPrice })
    .onConflict((chosen) => chosen.column("userId").doUpdateSet({ ticketPrice }))
    .execute();
}
