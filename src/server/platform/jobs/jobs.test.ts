import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { TestSite, useSite } from "../../testing/index.ts";
import { transact } from "../database/index.ts";
import { defineJob } from "./index.ts";

const noteJob = defineJob("test:note");
const started = [];
let gate = Promise.resolve();

async function note({ name }) {
  started.push(name);
  await gate;
}

/** Holds every job that starts, until the returned function is called. */
function closeGate() {
  let open = null;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  return open;
}

const modules = () => [{ name: "test", jobs: [noteJob.handle(note)] }];
const site = useSite({ modules });

test("a job runs only if its cause commits, and a newer one with its key replaces it", async () => {
  const failing = transact(site.db, async (tx) => {
    await noteJob.queue(tx, { name: "rolled back" });
    throw new Error("Refused.");
  });
  await expect(failing).rejects.toThrow("Refused.");
  const runAt = new Date(Date.now() + 600_000);
  for (const name of ["replaced", "kept"]) await noteJob.queue(site.db, { name }, { runAt, key: "same" });

  await site.moveClock(600);
  expect(started.splice(0)).toEqual(["kept"]);
});

test("jobs in one line take turns, and hold up no other line", async () => {
  const openGate = closeGate();
  await noteJob.queue(site.db, { name: "Ana's first" }, { line: "ana" });
  await expect.poll(() => started).toEqual(["Ana's first"]);
  await noteJob.queue(site.db, { name: "Ana's second" }, { line: "ana" });
  await noteJob.queue(site.db, { name: "Ben's" }, { line: "ben" });
  await expect.poll(() => started).toEqual(["Ana's first", "Ben's"]);

  openGate();
  await site.drainJobs();
  expect(started.splice(0)).toEqual(["Ana's first", "Ben's", "Ana's second"]);
});

test("a hurried job passes those that wait, whatever their priority", async () => {
  const openGate = closeGate();
  const queue = (name, priority) => noteJob.queue(site.db, { name }, { line: "all", key: name, priority });
  await queue("under way", 0);
  await expect.poll(() => started).toEqual(["under way"]);
  for (const [priority, name] of ["first", "second", "third"].entries()) await queue(name, priority);
  for (const key of ["second", "third", "under way", "unknown"]) await noteJob.hurry(site.db, key);

  openGate();
  await site.drainJobs();
  expect(started.splice(0)).toEqual(["under way", "third", "second", "first"]);
});

test("a new process rescues a dead worker's job, and leaves a living worker's alone", async () => {
  const openGate = closeGate();
  await noteJob.queue(site.db, { name: "under way" });
  await expect.poll(() => started).toEqual(["under way"]);
  // What kill -9 leaves behind: a job locked by a worker that has no database session.
  await transact(site.db, async (tx) => {
    await noteJob.queue(tx, { name: "abandoned" }, { line: "held" });
    await noteJob.queue(tx, { name: "replaced" }, { key: "again" });
    await sql`
      update graphile_worker._private_jobs set locked_at = now(), locked_by = 'pool-dead'
      where payload->>'name' in ('abandoned', 'replaced');
      update graphile_worker._private_job_queues set locked_at = now(), locked_by = 'pool-dead'
      where queue_name = 'test:note:held'`.execute(tx);
    await noteJob.queue(tx, { name: "later" }, { key: "again", runAt: new Date(Date.now() + 86_400_000) });
  });

  const twin = await new TestSite().start({ twinOf: site, modules });
  onTestFinished(() => twin.stop());
  await expect.poll(() => started).toContain("abandoned");
  openGate();
  await site.drainJobs();
  expect(started).toEqual(["under way", "abandoned"]);
});
