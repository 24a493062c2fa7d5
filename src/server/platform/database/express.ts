// For the few statements that a whole crowd causes at once. They have connections of their own, so that no
// backlog of other queries holds them up, and each connection parses a statement only once.
import type { Log } from "../log.ts";
import { createPool } from "./connection.ts";
import type { QueryTimings } from "./timings.ts";

/** Each statement runs one batch at a time, so a connection for each is enough. */
const POOL_SIZE = 3;

export interface Statement {
  name: string;
  text: string;
}

export interface Express {
  /** Columns keep the names that the statement gives them. */
  run<Row extends object>(statement: Statement, values: unknown[]): Promise<Row[]>;
  close(): Promise<void>;
}

export function createExpress(url: string, log: Log, timings: QueryTimings): Express {
  const pool = createPool(url, log, POOL_SIZE);
  return {
    async run(statement, values) {
      const start = performance.now();
      const { rows } = await pool.query({ ...statement, values });
      timings.note(statement.text, performance.now() - start);
      return rows;
    },
    close: () => pool.end(),
  };
}

/**
 * One result for each item of a batch, or null where no row came back. A row's `place` is that of its item,
 * from 1, as `with ordinality` numbers them.
 */
export function byPlace<Row extends { place: number }, Result>(
  items: unknown[],
  rows: Row[],
  toResult: (row: Row) => Result,
): (Result | null)[] {
  const results: (Result | null)[] = items.map(() => null);
  for (const row of rows) results[row.place - 1] = toResult(row);
  return results;
}
