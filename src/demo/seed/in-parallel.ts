/** Enough to keep this process and the database busy together, and well within the connection pool. */
const AT_ONCE = 3;

/** Starts the items in order. If one fails, the error is thrown once the work under way has ended. */
export async function inParallel<T>(
  items: T[],
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const queue = items.entries();
  const takeTurns = async () => {
    for (const [index, item] of queue) await work(item, index);
  };
  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
