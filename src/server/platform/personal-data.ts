import { type Expression, sql } from "kysely";
import type { Db } from "./database/index.ts";

/** Something that a person must clear before their account can be deleted. */
export interface Obstacle {
  /** What stands in the way, and how to clear it. */
  text: string;
  /** The page where that is done, if there is one. */
  path: string | null;
}

export type ExportedList = Expression<unknown> | { query: Expression<unknown>; show(row: unknown): unknown };

/** A list whose rows hold phrases, which `show` puts in words. */
export const worded = <Row>(show: (row: Row) => unknown, query: Expression<unknown>): ExportedList => ({
  query,
  show,
});

/** What a module holds about a person: how it is handed over, and how it goes with their account. */
export interface PersonalData {
  /**
   * Select queries, by the name of the list that each becomes in the module's file of the archive.
   * Name every column, so that no secret and nobody else's private data gets in when a table grows.
   */
  exportData?(db: Db, userId: number): Record<string, ExportedList>;
  /** The person's stored files: a key in `Storage`, and a path in the archive. */
  exportFiles?(db: Db, userId: number): AsyncIterable<{ key: string; path: string }>;
  obstacles?(db: Db, userId: number): Promise<Obstacle[]>;
  /** What deleting the account would do to this person's things, a sentence each. */
  consequences?(db: Db, userId: number): Promise<string[]>;
  /**
   * Removes the person from the module's tables, and keeps its counters right. All modules do so in one
   * transaction, the last module first. It runs again later to catch stragglers, so a repeat must be harmless.
   */
  erase?(tx: Db, userId: number): Promise<void>;
}

/** `rows` is what follows `from`. */
export async function countRows(db: Db, rows: Expression<unknown>): Promise<number> {
  const counted = await sql<{ count: number }>`select count(*) from ${rows}`.execute(db);
  return counted.rows[0]?.count ?? 0;
}
