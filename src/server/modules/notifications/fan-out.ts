// Goes through an audience of any size a batch at a time, and rests in between, so that votes keep the processor.
import { type Db, readClock, transact } from "../../platform/database/index.ts";
import { defineJob, type JobHandler } from "../../platform/jobs/index.ts";

const BATCH_SIZE = 500;
/** A rest is this many times as long as its batch took, so a busy site is left alone for longer. */
const REST_FACTOR = 20;
const LONGEST_REST_MS = 5_000;

/** The next rows of an audience, in the order of a `key` such as their ids. */
export interface Batch {
  after: number;
  limit: number;
}

/** Tells one batch, and returns every row that it read, told or not. */
type Tell<News> = (tx: Db, news: News, batch: Batch) => Promise<{ key: number }[]>;

/** Batches of one name run one at a time across the site, and a long audience takes turns with the others. */
export function defineFanOut<News>(name: string) {
  const job = defineJob<{ news: News; after: number }>(name);
  const options = { line: "all", priority: 1 };
  return {
    queue: (tx: Db, news: News) => job.queue(tx, { news, after: 0 }, options),
    handle: (db: Db, tell: Tell<News>): JobHandler =>
      job.handle(({ news, after }) =>
        transact(db, async (tx) => {
          const startedAt = performance.now();
          const last = (await tell(tx, news, { after, limit: BATCH_SIZE }))[BATCH_SIZE - 1];
          if (!last) return;
          const restMs = Math.min((performance.now() - startedAt) * REST_FACTOR, LONGEST_REST_MS);
          const runAt = new Date((await readClock(tx)).getTime() + restMs);
          await job.queue(tx, { news, after: last.key }, { ...options, runAt });
        }),
      ),
  };
}
