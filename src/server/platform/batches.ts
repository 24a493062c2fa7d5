import { overloaded } from "./errors.ts";

/** For fewer, a second query would cost more than it saves. */
const NEVER_SPLIT = 100;

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Options<Item, Result> {
  /** Handles the items together, and returns a result for each, in order. */
  run(items: Item[]): Promise<Result[]>;
  maxBatch: number;
  /** Past this many waiting, new items are refused with 503. */
  maxWaiting: number;
}

/**
 * Lets many requests share one query, and one commit. There is no timer: an item goes at once if no batch
 * is under way, and otherwise joins the next. Its promise settles only after its batch has ended.
 */
export function inBatches<Item, Result>({ run, maxBatch, maxWaiting }: Options<Item, Result>) {
  const waiting: Waiter<Item, Result>[] = [];
  let isRunning = false;

  async function runAll(): Promise<void> {
    isRunning = true;
    for (let size = 0; waiting.length > 0; ) {
      // A crowd falls into two batches that take turns, one in the database while the other is answered.
      // The nearer their sizes, the less either side waits.
      size = Math.min(maxBatch, Math.max(NEVER_SPLIT, Math.ceil((size + waiting.length) / 2)));
      const batch = waiting.splice(0, size);
      size = batch.length;
      try {
        const results = await run(batch.map(({ item }) => item));
        const settle = () => {
          for (const [index, result] of results.entries()) batch[index]?.resolve(result);
        };
        // The next batch sets off first, or the database would idle while these are answered.
        if (waiting.length > 0) setImmediate(settle);
        else settle();
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isRunning = false;
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      if (waiting.length >= maxWaiting) throw overloaded();
      waiting.push({ item, resolve, reject });
      if (!isRunning) void runAll();
    });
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
