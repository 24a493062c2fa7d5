// Left to itself, every idle worker asks the database for work on a timer, and every lane asks whenever any job
// is queued. Here one query asks for them all, and only the lanes that have work are woken.
import type { WorkerPool } from "graphile-worker";
import type pg from "pg";
import { inBatches } from "../batches.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";

/** How late a timed job, such as the end of a voting window, can be. */
const POLL_MS = 500;

const FIND_DUE = {
  name: "find_due_jobs",
  text: `
    select identifier as task, count(*) as jobs
    from graphile_worker._private_jobs join graphile_worker._private_tasks tasks on tasks.id = task_id
    where is_available and run_at <= now() group by identifier`,
};

export interface RunningLane {
  tasks: string[];
  workers: WorkerPool;
}

/** Wakes the lanes' workers for due jobs, until the returned function is called. */
export function dispatchJobs(pool: pg.Pool, lanes: RunningLane[], log: Log): () => Promise<void> {
  const wakers = new Map(
    lanes.flatMap(({ tasks, workers }) => tasks.map((task) => [task, workers.nudge.bind(workers)] as const)),
  );

  const wakeForDue = inBatches<void, void>({
    maxBatch: Infinity,
    maxWaiting: Infinity,
    async run(askers) {
      const { rows } = await pool.query<{ task: string; jobs: number }>(FIND_DUE);
      for (const { task, jobs } of rows) wakers.get(task)?.(jobs);
      return askers;
    },
  });
  const look = () => wakeForDue().catch((err) => log.debug({ err }, "could not look for due jobs"));

  // The library calls this on every lane when it hears of a new job. One lane's word is enough.
  for (const [index, { workers }] of lanes.entries()) workers.nudge = index === 0 ? look : () => {};
  const stopPolling = repeat(log, POLL_MS, look);

  return () => {
    // A worker that has stopped must not be woken.
    wakers.clear();
    return stopPolling();
  };
}
