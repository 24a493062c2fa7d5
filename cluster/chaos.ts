// Kills the parts of a site under load and fills its disk, again and again, and then checks that nothing was lost or doubled.

import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import { WebSocket } from "ws";
import type { Battle } from "../src/contract/api/battle-shapes.ts";
import { KnownStates } from "../src/contract/state-patch.ts";
import { MEGABYTE } from "../src/contract/units.ts";
import type { Platform } from "../src/server/platform/platform.ts";
import { isRoot } from "../src/server/platform/processes.ts";
import { moveClockSql, moveJobsSql } from "../src/server/testing/clock.ts";
import { audit } from "./lib/audit.ts";
import { Caller } from "./lib/caller.ts";
import { Cluster, type WebNode } from "./lib/cluster.ts";
import { Crowd } from "./lib/crowd.ts";
import { Cups } from "./lib/cups.ts";
import { Dice } from "./lib/dice.ts";
import type { Person } from "./lib/people.ts";
import { Receiver } from "./lib/receiver.ts";
import { type Service, until } from "./lib/service.ts";
import { SlowEncodes } from "./lib/slow-encodes.ts";
import { SmallDisk } from "./lib/small-disk.ts";

const KILLS = { least: 8, most: 1_000 };
/** The last kills spare Versus itself, so that no restart can hide a process that didn't recover. */
const CLOSING_KILLS = ["postgres", "redis", "postgres", "postgres"] as const;
/** Answered between one kill and the next, so that a slow machine isn't killed faster than it works. */
const BETWEEN_KILLS = { votes: 100, tips: 10 };
const CUPS_AT_ONCE = 3;
const MAX_PAUSE_MS = 1_000;
const LAST_BATTLE_SECONDS = 3_600;
const FAULTS_SHOWN = 20;
const FLOOR_MEGABYTES = 100;
/** The disk goes under the floor, where only uploads stop, and then fills to its last byte. Each lasts this long. */
const FILLING_MS = 5_000;
const KILLS_PER_FILLING = 25;

type Part = "web" | "worker" | "postgres" | "redis";
type Parts = Record<Part, Service[]>;

function readFlags() {
  const options = {
    kills: { type: "string", default: "104" },
    seed: { type: "string", default: "1" },
  } as const;
  const { kills, seed } = parseArgs({ options }).values;
  const count = Number(kills);
  if (Number.isInteger(count) && count >= KILLS.least && count <= KILLS.most) return { kills: count, seed };
  console.error(`--kills must be a whole number from ${KILLS.least} to ${KILLS.most}.`);
  process.exit(1);
}

class Killer {
  readonly counts: Record<Part, number> = { web: 0, worker: 0, postgres: 0, redis: 0 };
  fillings = 0;
  readonly #restarts = new Map<Service, Promise<unknown>>();
  readonly #parts: Parts;
  readonly #crowd: Crowd;
  readonly #dice: Dice;

  constructor(parts: Parts, crowd: Crowd, dice: Dice) {
    this.#parts = parts;
    this.#crowd = crowd;
    this.#dice = dice;
  }

  /** Every part once in each round. */
  plan(count: number): Part[] {
    const round = () => this.#dice.shuffle(Object.keys(this.counts) as Part[]);
    return Array.from({ length: count }, round).flat().slice(0, count);
  }

  /** It waits for the site to be taking votes and tips, but not for earlier victims to be back. */
  async kill(part: Part): Promise<void> {
    const services = this.#parts[part];
    const victim = services[this.counts[part]++ % services.length] as Service;
    await this.#restarts.get(victim);
    const { votes, tips } = this.#crowd;
    const due = { votes: votes.length + BETWEEN_KILLS.votes, tips: tips.length + BETWEEN_KILLS.tips };
    await until("votes and tips", () => votes.length >= due.votes && tips.length >= due.tips);
    await sleep(this.#dice.roll(MAX_PAUSE_MS));
    await victim.kill();
    // As under any supervisor, a process that can't start while the database is away is started again.
    const restart = sleep(this.#dice.roll(MAX_PAUSE_MS)).then(() => victim.start({ retries: true }));
    restart.catch(() => {});
    this.#restarts.set(victim, restart);
    process.stdout.write(".");
  }

  /** PostgreSQL may stop when it can't write. It is then started again, as its supervisor would. */
  async fill(disk: SmallDisk): Promise<void> {
    await this.allBack();
    const postgres = this.#parts.postgres[0] as Service;
    const { crashes } = postgres;
    const { votes } = this.#crowd;
    disk.leave((FLOOR_MEGABYTES / 2) * MEGABYTE);
    const due = votes.length + BETWEEN_KILLS.votes;
    await Promise.all([sleep(FILLING_MS), until("votes under the floor", () => votes.length >= due)]);
    disk.leave(0);
    await sleep(FILLING_MS);
    disk.clear();
    await postgres.kill();
    await postgres.start({ retries: true });
    postgres.crashes = crashes;
    this.fillings++;
    process.stdout.write("#");
  }

  allBack(): Promise<unknown> {
    return Promise.all(this.#restarts.values());
  }
}

/** Gives the battle as this node has last pushed it, on a socket that never reconnects. */
async function watch({ url }: WebNode, { id }: Battle): Promise<() => Battle | undefined> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/push`);
  let latest: Battle | undefined;
  const states = new KnownStates();
  socket.on("message", (text) => {
    latest = (states.complete(JSON.parse(String(text))).state as Battle | undefined) ?? latest;
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", topic: `battle:${id}` }));
  await until("a first push", () => latest);
  return () => latest;
}

/** A job that fails just as a newer one replaces it is left with an error and no tries, and is not waited for. */
function drainJobs({ db }: Platform): Promise<unknown> {
  const unfinished = sql`
    select task_identifier, locked_by, last_error from graphile_worker.jobs
    where case when last_error is null then run_at <= now() else attempts < max_attempts end`;
  return until("the jobs to be done", async () => {
    const { rows } = await unfinished.execute(db);
    if (rows.length > 0) throw new Error(JSON.stringify(rows.slice(0, FAULTS_SHOWN)));
    return true;
  });
}

async function run(
  cluster: Cluster,
  disk: SmallDisk | null,
  { kills, seed }: ReturnType<typeof readFlags>,
): Promise<string[]> {
  if (disk) cluster.dataRoot = disk.path;
  cluster.settings.MIN_FREE_DISK_MB = String(FLOOR_MEGABYTES);
  const receiver = new Receiver();
  Object.assign(cluster.settings, { TRUST_PROXY: "1", WEBHOOK_ORIGINS: await receiver.start() });
  await cluster.start();
  const encodes = new SlowEncodes(join(cluster.folder, "encoder"));
  const slowly = { ...cluster.settings, PATH: `${encodes.folder}:${process.env.PATH}` };
  const [web, worker] = await Promise.all([
    Promise.all([cluster.web("web-1"), cluster.web("web-2")]),
    Promise.all([cluster.worker("worker-1", slowly), cluster.worker("worker-2", slowly)]),
  ]);
  const site = await cluster.open();
  const nodes = web.map(({ url }) => url);
  const caller = new Caller(nodes, new Dice(`calls ${seed}`));
  const crowd = new Crowd(site, caller, new Dice(`crowd ${seed}`));
  const cups = new Cups(site, caller, receiver, new Dice(`cups ${seed}`));
  const parts = { web, worker, postgres: [cluster.postgres], redis: [cluster.redis] };
  const killer = new Killer(parts, crowd, new Dice(`kills ${seed}`));
  const load = (await crowd.gather())();
  const uploading = encodes.keepUploading(crowd.players, nodes, caller);
  const playingCups = caller.keepDoing(CUPS_AT_ONCE, 0, () => cups.play(crowd.fans));

  console.log(`Seed ${seed}: ${kills} kills, on two web nodes, two workers, PostgreSQL and Redis.`);
  for (const [index, part] of killer.plan(kills - CLOSING_KILLS.length).entries()) {
    await killer.kill(part);
    if (disk && index % KILLS_PER_FILLING === 0) await killer.fill(disk);
  }
  encodes.leave();
  await killer.allBack();
  const { battle } = await crowd.stageBattle(LAST_BATTLE_SECONDS, true);
  const screens = await Promise.all(web.map((node) => watch(node, battle)));
  for (const part of CLOSING_KILLS) await killer.kill(part);
  const lastKillAt = performance.now();
  await killer.allBack();

  await crowd.vote(battle, 0);
  await until("the vote to be pushed", () => screens.every((screen) => screen()?.totalVotes === 1));
  const backSeconds = (performance.now() - lastKillAt) / 1000;
  caller.leave();
  await Promise.all([load, uploading, playingCups]);
  const uploadFaults = await encodes.audit(site);
  // With nothing being killed, a slow job must run exactly once.
  await drainJobs(site);
  const begun = encodes.begun;
  await encodes.send(crowd.players[0] as Person, String(nodes[0]));
  uploadFaults.push(...(await encodes.audit(site)));
  if (encodes.begun !== begun + 1) uploadFaults.push(`One slow encode ran ${encodes.begun - begun} times.`);
  // Before the clock moves, since that would bring on the retry of any job that is stuck.
  await drainJobs(site);
  await sql.raw(`${moveClockSql(LAST_BATTLE_SECONDS)}; ${moveJobsSql(LAST_BATTLE_SECONDS)}`).execute(site.db);
  await until("the result to be pushed", () => screens.every((screen) => screen()?.status === "completed"));
  await drainJobs(site);

  const verify = await cluster.versus(["verify"]);
  const { counts } = killer;
  const stored = crowd.votes.filter(({ fate }) => fate === "stored");
  console.log(
    `\nKilled: web ${counts.web}, worker ${counts.worker}, PostgreSQL ${counts.postgres}, Redis ${counts.redis}`,
  );
  console.log(
    `Acknowledged: ${stored.length} votes and ${crowd.tips.length} tips, with ${caller.retries} retries`,
  );
  const { uploads, renders, retried } = encodes.counts;
  console.log(
    `Filled the disk ${killer.fillings} times, and slowly encoded ${uploads} uploads and ${renders} renders, ${retried} after a Retry`,
  );
  const picks = cups.played.flatMap((cup) => cup.picks).length;
  const guests = cups.played.flatMap((cup) => cup.votes).filter(({ fate }) => fate === "stored").length;
  console.log(
    `Played: ${cups.played.length} tournaments with a webhook (${cups.played.filter((cup) => cup.wasUnjudged).length} finals got no vote), ${picks} picks and ${guests} guests' votes`,
  );
  console.log(`Longest wait for an answer: ${(caller.longestWaitMs / 1000).toFixed(1)} s`);
  console.log(`Played: ${crowd.playedIds.length} battles with stakes`);
  console.log(`Back: a vote was on both nodes' screens ${backSeconds.toFixed(1)} s after the last kill`);
  return [
    ...(await cups.audit()),
    ...caller.faults,
    ...uploadFaults,
    ...(await audit(site, crowd)),
    ...cluster.services.filter(({ crashes }) => crashes > 0).map(({ name }) => `${name} ended by itself.`),
    ...(verify.isOk ? [] : [verify.output]),
  ];
}

const flags = readFlags();
const cluster = new Cluster();
const disk = process.platform === "linux" && isRoot() ? new SmallDisk(join(cluster.folder, "disk")) : null;
if (!disk) console.log("The disk won't be filled: mounting a small one takes root, on Linux.");
const interrupted = new Promise<string[]>((resolve) => {
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve(["The run was interrupted."]));
});
const faults = await Promise.race([run(cluster, disk, flags), interrupted]).catch((error: Error) => [
  `${error.message} ${error.cause ?? ""}`,
]);
await cluster.stop({ keepsFolder: faults.length > 0, beforeRemoval: () => disk?.unmount() });

for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(fault);
const took = `${Math.round(performance.now() / 1000)} s`;
if (faults.length > 0)
  console.log(`Failed after ${took}, with ${faults.length} faults. The logs are in ${cluster.folder}.`);
else
  console.log(
    `Passed in ${took}: nothing lost or doubled, every battle settled once, and the recount is clean.`,
  );
process.exit(faults.length > 0 ? 1 : 0);
