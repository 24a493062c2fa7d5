import { unavailable } from "./errors.ts";

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Options<Item, Result> {
  /** Commits the items together, and returns a result for each, in order. */
  write(items: Item[]): Promise<Result[]>;
  maxBatch: number;
  /** Past this many waiting, new items are refused with 503. */
  maxWaiting: number;
}

/**
 * Lets many requests share one commit. There is no timer: an item is written at once if nothing else is
 * being written, and otherwise joins the next batch. Its promise settles only after its batch commits.
 */
export function groupCommit<Item, Result>({ write, maxBatch, maxWaiting }: Options<Item, Result>) {
  const waiting: Waiter<Item, Result>[] = [];
  let isWriting = false;

  async function writeAll(): Promise<void> {
    isWriting = true;
    while (waiting.length > 0) {
      const batch = waiting.splice(0, maxBatch);
      try {
        const results = await write(batch.map(({ item }) => item));
        for (const [index, result] of results.entries()) batch[index]?.resolve(result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWriting = false;
  }

  return (item: Item) =>
    new Promise<Result>((resolve, reject) => {
      if (waiting.length >= maxWaiting)
        throw unavailable("overloaded", "The site is busy. Try again shortly.").retryAfter(1);
      waiting.push({ item, resolve, reject });
      if (!isWriting) void writeAll();
    });
}
