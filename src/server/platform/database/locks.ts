// Advisory locks, for what has no row to lock. Each is held until its transaction ends.
import { sql } from "kysely";
import type { Db } from "./connection.ts";

/** Waits until no other transaction has the lock with this name and id. */
export async function acquireLock(tx: Db, name: string, id?: number): Promise<void> {
  const key = id === undefined ? sql`hashtext(${name})` : sql`hashtext(${name}), ${id}`;
  await sql`select pg_advisory_xact_lock(${key})`.execute(tx);
}

/** The same for two people, whichever of them is named first. */
export async function acquirePairLock(tx: Db, name: string, a: number, b: number): Promise<void> {
  const pair = `${name}:${Math.min(a, b)}:${Math.max(a, b)}`;
  await sql`select pg_advisory_xact_lock(hashtextextended(${pair}, 0))`.execute(tx);
}
