import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { atOnce } from "../../../contract/budgets.ts";
import { Gate } from "../../platform/http/gate.ts";
import { useSite } from "../../testing/index.ts";
import { Stage } from "./testing/stage.ts";

const site = useSite();

const crowdReads = (path) => Promise.all(Array.from({ length: 150 }, () => site.guest().get(path)));

test("a crowd shares its reads, yet sees what a push told of, and nobody's own vote or sealed clip", async () => {
  const stage = await Stage.open(site);
  await stage.enter(stage.ana);
  const [own, ...crowd] = (await Promise.all([stage.read(stage.ana), crowdReads(stage.path)])).flat();
  expect(own.entries[0].mediaUrl).not.toBeNull();
  expect(new Set(crowd.map(({ entries }) => entries[0].mediaUrl))).toEqual(new Set([null]));

  await stage.enter(stage.ben);
  const watcher = await site.guest().listen(`battle:${stage.id}`);
  // With time held still no shared answer grows old, so only the signal can drop it.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  try {
    const readings = await crowdReads(stage.path);
    expect(new Set(readings.map(({ asOf }) => asOf)).size).toBeLessThan(100);
    const [voter] = await stage.crowdVotes(stage.ana, 1);
    await expect.poll(() => watcher.updates.at(-1)?.state?.totalVotes).toBe(1);
    expect(await stage.read(voter)).toMatchObject({ totalVotes: 1, myVote: { entryId: stage.ana.entry.id } });
    expect(await stage.read()).toMatchObject({ totalVotes: 1, myVote: null });
  } finally {
    clock.mockRestore();
  }
});

test("a push tells no more of a battle than a read does", async () => {
  const stage = await Stage.filled(site);
  const watcher = await site.guest().listen(`battle:${stage.id}`);
  await stage.crowdVotes(stage.ana, 1);
  await expect.poll(() => watcher.updates.at(-1)?.state?.totalVotes).toBe(1);
  expect(Object.keys(watcher.updates.at(-1).state).sort()).toEqual(Object.keys(await stage.read()).sort());
});

test("votes go through while every other connection to the database is stuck", async () => {
  const [stage, voter] = [await Stage.filled(site), await site.user()];
  let stuck = [];
  await site.db.transaction().execute(async (tx) => {
    await sql`lock table feedback`.execute(tx);
    stuck = Array.from({ length: 30 }, () => site.db.selectFrom("feedback").selectAll().execute());
    expect((await stage.vote(voter, stage.ana)).status).toBe(200);
  });
  await Promise.all(stuck);
});

test("past capacity, one kind of request is refused at once, and the others go on", async () => {
  const gate = new Gate(null, null);
  let release = () => {};
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  const by = (id) => ({ viewer: { id } });
  const waiting = Array.from({ length: atOnce("read") }, (_, id) => gate.bounded("read", by(id), () => slow));
  await expect(gate.bounded("read", by(-1), async () => "late")).rejects.toMatchObject({
    status: 503,
    retryAfterSeconds: 1,
  });
  expect(await gate.bounded("vote", by(-1), async () => "counted")).toBe("counted");
  release();
  await Promise.all(waiting);
  expect(await gate.bounded("read", by(-1), async () => "again")).toBe("again");
});

test("a cached login ends with its row, even when the process that deleted it told nobody", async () => {
  const ana = await site.user();
  await ana.get("/api/wallet");
  await site.db.deleteFrom("sessions").where("userId", "=", ana.id).execute();
  await expect.poll(async () => (await ana.send("GET", "/api/wallet")).status).toBe(401);
});

test("cached logins aren't trusted across a break in the database's announcements", async () => {
  const ana = await site.user();
  await ana.get("/api/wallet");
  await site.db.transaction().execute(async (tx) => {
    // Triggers are off, as if the announcement had come during the break.
    await sql`set local session_replication_role = replica`.execute(tx);
    await tx.deleteFrom("sessions").where("userId", "=", ana.id).execute();
  });
  await sql`
    select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and application_name = 'versus bus'`.execute(site.db);
  await expect.poll(async () => (await ana.send("GET", "/api/wallet")).status).toBe(401);
});
