import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { afterAll, beforeAll, expect } from "vitest";
import { addReadyVideo } from "../../demo/seed/ready-media.ts";
import { startSession } from "../../demo/sessions.ts";
import { assembleModules, startApp, verifySite } from "../app.ts";
import { openDataFolder } from "../platform/data-folder.ts";
import { createLog } from "../platform/log.ts";
import { openPlatform } from "../platform/platform.ts";
import { freePort } from "../platform/ports.ts";
import { parseSettings } from "../platform/settings.ts";
import { Client } from "./client.ts";
import { moveClockSql, moveJobsSql } from "./clock.ts";
import { dropDatabase, scratchDatabase, scratchPath } from "./scratch.ts";

const DRAIN_LIMIT_MS = 50_000;
const VIDEO_SIZE = { width: 90, height: 160 };

let serial = 0;
let poster = null;

async function drawPoster() {
  const { default: sharp } = await import("sharp");
  return sharp({ create: { ...VIDEO_SIZE, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
}

/** The real site, in this process, on a database of its own. */
export class TestSite {
  #clockOffsetSeconds = 0;

  /** `twinOf` makes this a second process of another site. `modules` adds to the real ones. */
  async start({ env = {}, twinOf, kind = "site", modules = () => [] } = {}) {
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;
    // Test voters are rings by nature.
    const settings = parseSettings(
      { LOG_LEVEL: process.env.LOG_LEVEL ?? "error", SUSPECT_RESULTS: "stand", ...env },
      { demo: kind === "demo" },
    );
    this.platform = await openPlatform({
      settings,
      folder: twinOf?.platform.folder ?? openDataFolder(scratchPath("data"), kind),
      databaseUrl: twinOf?.platform.databaseUrl ?? (await scratchDatabase()),
      publicUrl: settings.PUBLIC_URL ?? this.url,
      log: createLog(settings.LOG_LEVEL),
    });
    this.db = this.platform.db;
    this.modules = assembleModules(this.platform, modules(this.platform));
    // The real clock would start these in the middle of any test that spans their minute. `runJob` runs one.
    for (const job of this.platform.jobs.handlers) job.schedule = undefined;
    this.app = await startApp(this.platform, this.modules);
    await this.app.server.listen({ host: "127.0.0.1", port });
    return this;
  }

  async stop() {
    await this.app.stop();
    await this.platform.close();
  }

  guest() {
    return new Client(this.url);
  }

  /** A new account, signed in. It skips sign-up, whose password hashing is slow by design. */
  async user(columns = {}) {
    const username = columns.username ?? `fan${++serial}`;
    const account = {
      username,
      name: `Fan ${serial}`,
      email: `${username}@example.com`,
      birthDate: "1995-04-02",
    };
    const row = await this.db
      .insertInto("users")
      .values({ ...account, ...columns })
      .returning(["id", "username", "email"])
      .executeTakeFirstOrThrow();
    const client = Object.assign(this.guest(), row);
    client.keepCookie(await startSession(this.platform, row.id));
    return client;
  }

  /** In the order of their ids, which is how many lists break ties. */
  async users(count) {
    const users = await Promise.all(Array.from({ length: count }, () => this.user()));
    return users.sort((a, b) => a.id - b.id);
  }

  /** The id of a ready video of `owner`'s, for tests that are not about media. It has a poster only. */
  async video(owner, { seconds = 5 } = {}) {
    poster ??= await drawPoster();
    return addReadyVideo(this.platform, {
      ownerId: owner.id,
      poster,
      ...VIDEO_SIZE,
      durationSeconds: seconds,
    });
  }

  /** Waits until no job is due or running, and fails if one has failed. */
  async drainJobs() {
    const unfinished = async () => {
      const { rows } = await sql`
        select task_identifier, last_error, locked_at from graphile_worker.jobs
        where run_at <= now() or last_error is not null`.execute(this.db);
      return rows;
    };
    const giveUpAt = Date.now() + DRAIN_LIMIT_MS;
    let jobs = await unfinished();
    // Ever more slowly, since each look takes the processor from the jobs themselves.
    for (let pause = 10; jobs.length > 0 && Date.now() < giveUpAt; pause = Math.min(pause * 1.3, 150)) {
      if (jobs.some(({ lockedAt }) => !lockedAt))
        await sql`select pg_notify('jobs:insert', '{"count":1}')`.execute(this.db);
      await sleep(pause);
      jobs = await unfinished();
    }
    expect(jobs).toEqual([]);
  }

  /** Moves the site's clock forward, and leaves the jobs that fall due waiting, as a busy worker would. */
  async moveClockOnly(seconds) {
    this.#clockOffsetSeconds += seconds;
    await sql.raw(moveClockSql(this.#clockOffsetSeconds)).execute(this.db);
  }

  /** Moves the site's clock forward and runs the jobs that fall due. */
  async moveClock(seconds) {
    await this.drainJobs();
    await this.moveClockOnly(seconds);
    await sql.raw(moveJobsSql(seconds)).execute(this.db);
    await this.drainJobs();
  }

  /** Runs a scheduled job now. */
  async runJob(name) {
    await sql`select graphile_worker.add_job(${name})`.execute(this.db);
    await this.drainJobs();
  }

  verify() {
    return verifySite(this.platform, this.modules);
  }
}

/** A site for one test file. Whatever its tests did, its counters must equal a recount at the end. */
export function useSite(options) {
  const site = new TestSite();
  beforeAll(() => site.start(options));
  afterAll(async () => {
    const faults = await site.verify();
    await site.stop();
    await dropDatabase(site.platform.databaseUrl);
    expect(faults).toEqual([]);
  });
  return site;
}
