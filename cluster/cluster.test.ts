// Two web nodes and a worker, each with a data folder of its own, must act as one site.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BUDGETS } from "../src/contract/budgets.ts";
import { dropGrant, setGrant } from "../src/server/modules/media/index.ts";
import { appliedMigrations, knownMigrations } from "../src/server/platform/database/migrate.ts";
import { keepSession } from "../src/server/platform/database/session.ts";
import { processStartTime } from "../src/server/platform/processes.ts";
import { Client, freshKey, refusal } from "../src/server/testing/client.ts";
import { moveClockSql, moveJobsSql } from "../src/server/testing/clock.ts";
import { Caller } from "./lib/caller.ts";
import { Cluster } from "./lib/cluster.ts";
import { Cups } from "./lib/cups.ts";
import { Dice } from "./lib/dice.ts";
import { addClip, addPeople } from "./lib/people.ts";
import { Receiver } from "./lib/receiver.ts";
import { childrenOf } from "./lib/service.ts";

const cluster = new Cluster();
const receiver = new Receiver();
let [east, west, worker, site] = [];
/** Uploaded by one test, and used by those after it. */
let upload = null;

beforeAll(async () => {
  cluster.settings.WEBHOOK_ORIGINS = await receiver.start();
  await cluster.start();
  [east, west, worker] = await Promise.all([
    cluster.web("east"),
    cluster.web("west"),
    cluster.worker("worker"),
  ]);
  site = await cluster.open();
});
afterAll(() => cluster.stop());

function on(node, person) {
  const client = new Client(node.url);
  if (person) client.keepCookie(person.cookie);
  return client;
}

async function liveBattle(node) {
  const [host, ...creators] = await addPeople(site, 3);
  const terms = { title: "Final", arena: "dance", votingMode: "immediate", roundSeconds: 600 };
  const { id } = await on(node, host).post("/api/battles", terms);
  const path = `/api/battles/${id}`;
  let entry = null;
  for (const creator of creators) {
    entry = await on(node, creator).post(`${path}/entries`, { mediaId: await addClip(site, creator) });
  }
  const vote = (through, fan) =>
    on(through, fan).send("POST", "/api/battles/vote", { battleId: id, entryId: entry.id });
  return { id, path, topic: `battle:${id}`, vote };
}

const latest = (listener) => () => listener.updates.findLast(({ state }) => state)?.state;

/** Casts a vote on the east node, sees it on the west one, and says whether PostgreSQL carried the news. */
async function pushesThroughPostgres(battle, watcher) {
  const notices = [];
  const session = await keepSession(site.databaseUrl, site.log, async (client) => {
    await client.on("notification", ({ payload }) => notices.push(payload)).query("listen versus_bus");
  });
  const { totalVotes } = await on(west).get(battle.path);
  const [fan] = await addPeople(site, 1);
  expect((await battle.vote(east, fan)).status).toBe(200);
  await expect.poll(latest(watcher)).toMatchObject({ totalVotes: totalVotes + 1 });
  await session.close();
  return notices.some((payload) => payload.includes(battle.topic));
}

/** Spends a whole hot-path budget on one node, and returns how many more requests the other then allows. */
async function allowedElsewhere() {
  const { points, seconds } = BUDGETS.chat;
  const [fan] = await addPeople(site, 1);
  const chat = async (node) => (await on(node, fan).send("POST", "/api/live/1/chat", {})).status;
  const windowOf = () => Math.floor(Date.now() / 1000 / seconds);
  const window = windowOf();

  await Promise.all(Array.from({ length: points }, () => chat(east)));
  const isRefusedHere = (await chat(east)) === 429;
  let allowed = 0;
  while ((await chat(west)) !== 429 && ++allowed < 15) await sleep(100);
  if (windowOf() !== window) return allowedElsewhere();
  expect(isRefusedHere).toBe(true);
  return allowed;
}

test("processes that start together on an empty database migrate it once", async () => {
  expect(await appliedMigrations(site.db)).toEqual(await knownMigrations());
  for (const node of [east, west, worker]) expect(node.output).not.toMatch(/"level":[56]0/);
});

test("a vote on one node shows on the other, through Redis, and watchers add up", async () => {
  const battle = await liveBattle(east);
  const [leaver, watcher] = await Promise.all([east, west].map((node) => on(node).listen(battle.topic)));
  await expect.poll(latest(watcher)).toMatchObject({ liveViewers: 2 });
  // A busy machine can make Redis seem silent for a moment.
  await expect.poll(() => pushesThroughPostgres(battle, watcher)).toBe(false);
  leaver.socket.close();
  await expect.poll(latest(watcher)).toMatchObject({ liveViewers: 1 });

  const [fan] = await addPeople(site, 1);
  const twice = await Promise.all([east, west].map((node) => battle.vote(node, fan)));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("budgets hold across nodes", async () => {
  const [fan] = await addPeople(site, 1);
  const write = (node) => on(node, fan).send("POST", "/api/posts", {});
  await Promise.all(Array.from({ length: BUDGETS.write.points }, () => write(east)));
  expect(await refusal(write(west))).toBe("429 too_fast");
  await expect.poll(allowedElsewhere).toBeLessThan(15);
});

test("signing out on one node ends the login that the other has cached", async () => {
  const [fan] = await addPeople(site, 1);
  const wallet = async () => (await on(west, fan).send("GET", "/api/wallet")).status;
  expect(await wallet()).toBe(200);
  await on(east, fan).post("/api/auth/sign-out", {}, { origin: site.publicUrl });
  await expect.poll(wallet, { timeout: 2_000 }).toBe(401);
});

test("an upload begun on one node is finished on the other, and encoded by the worker", async () => {
  const file = join(cluster.folder, "clip.mp4");
  execFileSync("ffmpeg", [..."-v error -f lavfi -i testsrc2=90x160:d=1 -pix_fmt yuv420p".split(" "), file]);
  const clip = readFileSync(file);
  const [owner] = await addPeople(site, 1);
  const tus = { "tus-resumable": "1.0.0" };
  const at = (offset) => ({
    ...tus,
    "upload-offset": offset,
    "content-type": "application/offset+octet-stream",
  });
  const created = await on(east, owner).send("POST", "/api/uploads", undefined, {
    ...tus,
    "upload-length": clip.length,
  });
  const path = created.headers.get("location");
  const offset = async () =>
    (await on(west, owner).send("HEAD", path, undefined, tus)).headers.get("upload-offset");

  async function sendAndHang(start, bytes) {
    const headers = { ...at(start), cookie: owner.cookie, "content-length": clip.length - start };
    const hanging = request(east.url + path, { method: "PATCH", headers });
    hanging.write(bytes);
    await expect
      .poll(() => readdirSync(join(cluster.folder, "east", "scratch"), { recursive: true }))
      .toHaveLength(2);
    return () => once(hanging.destroy(), "error");
  }

  // What arrived before a connection dropped is kept.
  await (await sendAndHang(0, clip.subarray(0, 2000)))();
  await expect.poll(offset).toBe("2000");
  // A request that is still open on one node doesn't hold up the other, and can't spoil what it wrote.
  const dropStraggler = await sendAndHang(2000, Buffer.alloc(500));
  expect((await on(west, owner).send("PATCH", path, clip.subarray(2000, 3000), at(2000))).status).toBe(204);
  await dropStraggler();
  await expect.poll(() => readdirSync(join(cluster.folder, "east", "scratch"))).toEqual([]);
  expect(await offset()).toBe("3000");

  const last = await on(west, owner).send("PATCH", path, clip.subarray(3000), at(3000));
  const id = Number(last.headers.get("media-id"));
  expect(await site.storage.withFile(`media/${id}/original`, async (copy) => readFileSync(copy))).toEqual(
    clip,
  );
  const read = () => on(east, owner).get(`/api/media/${id}`);
  await expect.poll(read).toMatchObject({ status: "ready" });
  for await (const key of site.storage.list()) expect(key).toMatch(/^media\//);
  for (const { name } of [east, west, worker]) {
    expect(readdirSync(join(cluster.folder, name)).sort()).toEqual(["scratch", "site.json", "stores.txt"]);
  }
  upload = { ...(await read()), owner };
});

test("a private file is a signed link for those who may see it, and a public one can be cached", async () => {
  const { id, url, posterUrl, owner } = upload;
  const ask = (cookie = "", headers = {}) =>
    fetch(west.url + url, { headers: { cookie, ...headers }, redirect: "manual" });
  expect((await ask()).status).toBe(404);

  const redirect = await ask(owner.cookie);
  expect(redirect.headers.get("cache-control")).toBe("no-store");
  const link = new URL(redirect.headers.get("location"));
  expect(link.searchParams.get("X-Amz-Expires")).toBe("900");
  const signed = await fetch(link);
  expect(signed.headers.get("content-type")).toBe("video/mp4");
  const bytes = Buffer.from(await signed.arrayBuffer());
  expect((await fetch(link.origin + link.pathname)).status).toBe(403);
  const policy = (await on(west).send("GET", "/")).headers.get("content-security-policy");
  expect(policy).toContain(`media-src 'self' blob: ${link.origin}`);
  expect((await on(west, owner).get(posterUrl)).toString("hex", 0, 2)).toBe("ffd8");

  await setGrant(site.db, "entry:0", { mediaIds: [id], audience: "everyone" });
  const part = await ask("", { range: "bytes=10-99" });
  expect([part.status, part.headers.get("cache-control"), part.headers.get("set-cookie")]).toEqual([
    206,
    "public, max-age=60",
    null,
  ]);
  expect(Buffer.from(await part.arrayBuffer())).toEqual(bytes.subarray(10, 100));
  await setGrant(site.db, "removal:0", { mediaIds: [id], audience: "withheld" });
  expect([(await ask()).status, (await ask(owner.cookie)).status]).toEqual([404, 404]);
  for (const use of ["entry:0", "removal:0"]) await dropGrant(site.db, use);
});

test("a backup of the bucket restores into another, and deleting empties the first", async () => {
  const file = join(cluster.folder, "site.backup");
  const [backup] = await Promise.all([
    cluster.versus(["backup", file]),
    cluster.createBucket("restored"),
    sql`create database restored`.execute(site.db),
  ]);
  expect(backup).toMatchObject({ isOk: true });
  const DATABASE_URL = site.databaseUrl.replace(/postgres$/, "restored");
  const settings = { ...cluster.settings, DATABASE_URL, S3_BUCKET: "restored" };
  expect(await cluster.versus(["restore", file], settings)).toMatchObject({ isOk: true });

  const { id, url, owner } = upload;
  const bytes = await on(east, owner).get(url);
  await on(east, owner).delete(`/api/media/${id}`);
  await expect.poll(() => site.storage.size(url.replace("/api/", "").replace("/files", ""))).toBe(null);
  const copy = await cluster.web("copy", ["--role", "web"], settings);
  expect(await on(copy, owner).get(url)).toEqual(bytes);
  expect(await copy.stop()).toBe(0);
});

test("a battle's video is asked for on one node, made by the worker and sent by the other", async () => {
  const file = join(cluster.folder, "entry.mp4");
  execFileSync("ffmpeg", [..."-v error -f lavfi -i testsrc2=90x160:d=1 -pix_fmt yuv420p".split(" "), file]);
  const [ana, ben] = await addPeople(site, 2);
  const { id } = await on(east, ana).post("/api/battles", { title: "Final", arena: "dance" });
  for (const creator of [ana, ben]) {
    const { id: mediaId, url } = await on(east, creator).upload(file);
    // A page can't read a file that it is sent to the bucket for.
    const saved = await fetch(`${west.url}${url}?for=saving`, {
      headers: { cookie: creator.cookie },
      redirect: "manual",
    });
    expect(saved.status).toBe(200);
    await on(east, creator).post(`/api/battles/${id}/entries`, { mediaId });
  }
  const ask = (node) =>
    on(node).send("GET", `/api/battles/${id}/video.mp4`, undefined, { range: "bytes=4-7" });
  expect((await ask(east)).status).toBe(202);
  await expect.poll(async () => String((await ask(west)).body), { timeout: 60_000 }).toBe("ftyp");
});

test("a render is asked for on both nodes under one key, and made once by the worker", async () => {
  const file = join(cluster.folder, "take.mp4");
  execFileSync("ffmpeg", [..."-v error -f lavfi -i testsrc2=90x160:d=1 -pix_fmt yuv420p".split(" "), file]);
  const [ana] = await addPeople(site, 1);
  const { id: mediaId } = await on(east, ana).upload(file);
  const edit = { clips: [{ mediaId }, { mediaId }], texts: [{ text: "Olá" }] };
  const key = freshKey();
  const [first, second] = await Promise.all(
    [east, west].map((node) => on(node, ana).post("/api/media/render", edit, key)),
  );
  expect(second.id).toBe(first.id);
  await expect
    .poll(() => on(west, ana).get(`/api/media/${first.id}`), { timeout: 60_000 })
    .toMatchObject({ status: "ready", durationSeconds: expect.closeTo(2, 0) });
});

test("an arena added and a feature switched off on one node hold on the other", async () => {
  const [admin] = await addPeople(site, 1);
  await site.db.updateTable("users").set({ role: "admin" }).where("id", "=", admin.id).execute();
  const stories = async () => (await on(west, admin).send("GET", "/api/stories")).status;
  const slugs = async () => (await on(west).get("/api/arenas")).map(({ slug }) => slug);
  expect([await stories(), await slugs()]).toEqual([200, expect.not.arrayContaining(["solo"])]);

  await on(east, admin).post("/api/admin/arenas", { slug: "solo", name: "Solo", maxSeconds: 10 });
  await on(east, admin).patch("/api/admin/site", { features: { stories: false } });
  await expect.poll(slugs, { timeout: 5_000 }).toContain("solo");
  await expect.poll(stories, { timeout: 5_000 }).not.toBe(200);
});

test("a tournament's picks, guests' votes and webhooks add up, whichever node takes each call", async () => {
  const caller = new Caller([east.url, west.url], new Dice("calls"));
  const cups = new Cups(site, caller, receiver, new Dice("cup"));
  await cups.play(await addPeople(site, 12));
  await expect.poll(() => cups.audit()).toEqual([]);
  expect(caller.faults).toEqual([]);
});

test("with Redis killed or frozen, votes, pushes and budgets go on, and Redis is used again", async () => {
  const battle = await liveBattle(east);
  const watcher = await on(west).listen(battle.topic);
  await cluster.redis.kill();
  const doctor = cluster.versus(["doctor"]);
  await expect.poll(() => pushesThroughPostgres(battle, watcher)).toBe(true);
  expect(await allowedElsewhere()).toBe(15);
  expect((await doctor).output).toMatch(/problem +Redis: .*ECONNREFUSED.*\nok +Files: in the bucket versus/);

  await cluster.redis.start();
  await expect.poll(() => pushesThroughPostgres(battle, watcher)).toBe(false);
  await expect.poll(allowedElsewhere).toBeLessThan(15);

  cluster.redis.signal("SIGSTOP");
  onTestFinished(() => cluster.redis.signal("SIGCONT"));
  await pushesThroughPostgres(battle, watcher);
});

test("a deadline passes, and watchers are counted out, after their node has died", async () => {
  const battle = await liveBattle(east);
  const [, watcher] = await Promise.all([east, west].map((node) => on(node).listen(battle.topic)));
  await battle.vote(east, ...(await addPeople(site, 1)));
  await expect.poll(latest(watcher)).toMatchObject({ liveViewers: 2 });
  await east.kill();

  await sql.raw(`${moveClockSql(600)}; ${moveJobsSql(600)}`).execute(site.db);
  await expect.poll(latest(watcher)).toMatchObject({ status: "completed", outcome: "win" });
  await expect.poll(latest(watcher)).toMatchObject({ liveViewers: 1 });
});

test.concurrent("a worker outlives losing the database as a job ends, and records its end later", async ({
  expect,
}) => {
  await sql`
    create function lose_connection() returns trigger language plpgsql as
      $$ begin raise exception 'Gone.' using errcode = 'connection_failure'; end $$;
    create trigger lose before delete on graphile_worker._private_jobs
      for each row when (old.key = 'twice' and old.attempts = 1) execute function lose_connection();
    select graphile_worker.add_job('storage:remove', '{"key": "none"}', job_key => 'twice', queue_name => 'line')
  `.execute(site.db);
  await expect.poll(() => worker.output).toContain("could not record the end of a job");
  // Replacing the function takes no lock on the table, which the other tests are using.
  await sql`create or replace function lose_connection() returns trigger language plpgsql as
    $$ begin return old; end $$`.execute(site.db);
  const left = sql`select from graphile_worker.jobs where key = 'twice'`;
  await expect.poll(async () => (await left.execute(site.db)).rows).toEqual([]);
});

test.concurrent("--workers runs on a private database, replaces a dead child and stops whole", async ({
  expect,
}) => {
  const parent = await cluster.web("cores", ["--workers", "2"], {});
  const isNode = (pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith(process.execPath);
  const children = () => childrenOf(parent.pid).filter(isNode);
  const [first, second] = children();
  process.kill(first, "SIGKILL");
  await expect.poll(() => parent.output).toContain("starting another");
  expect((await on(parent).send("GET", "/api/ready")).status).toBe(200);
  // With the other one gone too, only a replacement can answer.
  process.kill(second, "SIGKILL");
  await expect.poll(() => children().filter((pid) => pid !== first && pid !== second)).toHaveLength(2);
  await expect.poll(async () => (await on(parent).send("GET", "/api/ready")).status).toBe(200);

  const family = childrenOf(parent.pid);
  expect(await parent.stop()).toBe(0);
  expect(family.filter(processStartTime)).toEqual([]);
});

test("the recount is clean, and the rest stop when asked", async () => {
  expect(await cluster.versus(["verify"])).toMatchObject({ isOk: true });
  expect(await Promise.all([west.stop(), worker.stop()])).toEqual([0, 0]);
});
