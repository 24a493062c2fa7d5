import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { TestSite, useSite } from "../../testing/index.ts";
import { readClock, transact } from "../database/index.ts";
import { defineEvent, defineJob, scheduledJob } from "./index.ts";
import { LANES } from "./job.ts";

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

const laneJobs = Object.keys(LANES).map((lane) => [lane, defineJob(`test:${lane}`, { lane })]);
const noted = defineEvent("test noted");
const jobs = [
  noteJob.handle(note),
  ...laneJobs.map(([, job]) => job.handle(note)),
  noted.listen("test:listener", note),
  scheduledJob("test:scheduled", "0 0 31 2 *", () => note({ name: "scheduled" })),
];
const modules = () => [{ name: "test", jobs }];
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

test("a job that falls due later starts unprompted, in every lane", async () => {
  const runAt = new Date((await readClock(site.db)).getTime() + 500);
  for (const [name, job] of laneJobs) await job.queue(site.db, { name }, { runAt });
  await expect.poll(() => started.toSorted()).toEqual(Object.keys(LANES).sort());
  started.length = 0;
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
  expect(started.splice(0)).toEqual(["under way", "abandoned"]);
});

const holderOf = (name) =>
  sql`(select locked_by from graphile_worker._private_jobs where payload->>'name' = ${name})`;

test("a slow job of any kind runs once, while a stranded one beside it is freed", async () => {
  const openGate = closeGate();
  for (const [name, job] of laneJobs) await job.queue(site.db, { name }, { line: "ana" });
  await site.platform.jobs.announce(site.db, noted, { name: "listener" });
  await sql`select graphile_worker.add_job('test:scheduled')`.execute(site.db);
  const slow = [...Object.keys(LANES), "listener", "scheduled"].sort();
  await expect.poll(() => started.toSorted()).toEqual(slow);

  // Held by a living worker that isn't running it. Its rescue proves that the slow ones were looked at too.
  await transact(site.db, async (tx) => {
    await noteJob.queue(tx, { name: "stranded" });
    await sql`
      update graphile_worker._private_jobs set locked_at = now(), locked_by = ${holderOf("quick")}
      where payload->>'name' = 'stranded'`.execute(tx);
  });
  await expect.poll(() => started).toContain("stranded");
  const held = await sql`
    select attempts from graphile_worker.jobs where task_identifier like 'test:%' and locked_by is not null`.execute(
    site.db,
  );
  expect(held.rows).toEqual(Array(slow.length + 1).fill({ attempts: 1 }));

  openGate();
  await site.drainJobs();
  expect(started.splice(0).sort()).toEqual([...slow, "stranded"].sort());
});

test("a job that ended well is not run again when the record of its end is lost", async () => {
  await sql`
    create sequence deletions;
    create function lose_first_deletion() returns trigger language plpgsql
    as 'begin return case when nextval(''deletions'') > 1 then old end; end';
    create trigger lose before delete on graphile_worker._private_jobs
    for each row when (old.payload->>'name' = 'unrecorded') execute function lose_first_deletion()`.execute(
    site.db,
  );
  await noteJob.queue(site.db, { name: "unrecorded" });
  await site.drainJobs();
  expect(started.splice(0)).toEqual(["unrecorded"]);
  expect((await sql`select last_value from deletions`.execute(site.db)).rows).toEqual([{ lastValue: 2 }]);
});

test("empty lines are dropped, but not one whose job is about to commit", async () => {
  const lines = async () =>
    (await sql`select queue_name from graphile_worker._private_job_queues`.execute(site.db)).rows;
  await noteJob.queue(site.db, { name: "first" }, { line: "cy" });
  await site.drainJobs();
  await transact(site.db, async (tx) => {
    await noteJob.queue(tx, { name: "second" }, { line: "cy" });
    await site.runJob("jobs:drop-empty-lines");
  });
  await site.drainJobs();
  expect(started.splice(0)).toEqual(["first", "second"]);

  await expect.poll(() => site.runJob("jobs:drop-empty-lines").then(lines)).toEqual([]);
});
