import pMap from "p-map";

/** Enough to keep this process and the database busy together, and well within the connection pool. */
const CONCURRENCY = 3;

/** A failure is thrown only once the work under way has ended, so that the database isn't closed beneath it. */
export const inParallel = <Item>(items: Item[], work: (item: Item, index: number) => Promise<void>) =>
  pMap(items, work, { concurrency: CONCURRENCY, stopOnError: false }).catch(({ errors }: AggregateError) => {
    throw errors[0];
  });
