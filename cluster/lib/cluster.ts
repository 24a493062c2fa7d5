// Real PostgreSQL, Redis and SeaweedFS on loopback, and Versus processes that share nothing else.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDataFolder } from "../../src/server/platform/data-folder.ts";
import { DATABASE_USER, prepareCluster } from "../../src/server/platform/database/cluster.ts";
import { createLog } from "../../src/server/platform/log.ts";
import { packagePath } from "../../src/server/platform/package.ts";
import { openPlatform, type Platform } from "../../src/server/platform/platform.ts";
import { parseSettings } from "../../src/server/platform/settings.ts";
import { Bucket } from "../../src/server/platform/storage/bucket.ts";
import { findSeaweed } from "./seaweed.ts";
import { type Recipe, Service, until } from "./service.ts";

const LOOPBACK = "127.0.0.1";
/** Below the ports that the system hands to outgoing connections, which could take a killed server's. */
const FIRST_PORT = 4150;
const MAIN = packagePath("dist", "cli", "main.js");

type Environment = Record<string, string>;
export type WebNode = Service & { url: string };

async function isFree(port: number): Promise<boolean> {
  const trial = createServer().listen(port, LOOPBACK);
  const listens = await once(trial, "listening").then(Boolean, () => false);
  await new Promise((resolve) => trial.close(resolve));
  return listens;
}

export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), "versus-cluster-"));
  readonly services: Service[] = [];
  readonly settings: Environment = {
    PUBLIC_URL: "http://localhost",
    PAID_CONTESTS: "on",
    SUSPECT_RESULTS: "stand",
    BACKUP_NIGHTLY: "off",
    LOG_LEVEL: "info",
  };
  /** Holds the database, and the data folders of the Versus processes. Set it before the start. */
  dataRoot = this.folder;
  postgres!: Service;
  redis!: Service;
  #nextPort = FIRST_PORT;
  #platform?: Platform;

  async start(): Promise<void> {
    // Under root, PostgreSQL runs as another user, who must be able to pass.
    chmodSync(this.folder, 0o755);
    await Promise.all([this.#startSeaweed(), this.#startRedis(), this.#startPostgres()]);
  }

  async stop({ keepsFolder = false, beforeRemoval = () => {} } = {}): Promise<void> {
    for (const service of this.services) service.retire();
    await this.#platform?.close();
    await Promise.all(this.services.filter((each) => each !== this.postgres).map((each) => each.kill()));
    // Asked, so that it frees its shared memory.
    await this.postgres?.stop("SIGQUIT");
    beforeRemoval();
    if (!keepsFolder) rmSync(this.folder, { recursive: true, force: true });
  }

  async web(name: string, flags = ["--role", "web"], settings = this.settings): Promise<WebNode> {
    const port = await this.#freePort();
    const node = await this.#startVersus(name, ["serve", "--port", String(port), ...flags], settings);
    return Object.assign(node, { url: `http://${LOOPBACK}:${port}` });
  }

  worker(name: string, settings = this.settings): Promise<Service> {
    return this.#startVersus(name, ["worker"], settings);
  }

  /** Runs a command to its end, as on a machine that has never seen the site. */
  versus(args: string[], settings = this.settings): Promise<{ isOk: boolean; output: string }> {
    const data = mkdtempSync(join(this.folder, "command-"));
    return new Promise((resolve) => {
      execFile(
        process.execPath,
        [MAIN, ...args, "--data", data],
        this.#options(settings),
        (error, out, err) => resolve({ isOk: !error, output: out + err }),
      );
    });
  }

  /** The site from inside this process, for seeding and for looking at its rows. It runs no job. */
  async open(): Promise<Platform> {
    const settings = parseSettings({ ...this.settings, REDIS_URL: undefined }, { demo: false });
    this.#platform = await openPlatform({
      settings,
      folder: openDataFolder(join(this.folder, "observer"), "site"),
      databaseUrl: String(settings.DATABASE_URL),
      publicUrl: String(settings.PUBLIC_URL),
      log: createLog("silent"),
    });
    return this.#platform;
  }

  async createBucket(name: string): Promise<void> {
    const bucket = new Bucket(parseSettings({ ...this.settings, S3_BUCKET: name }, { demo: false }));
    await until("the bucket", () => bucket.call((s3, at) => s3.createBucket(at)));
    // The first write waits for the server to make room.
    await until("room in the bucket", () =>
      bucket.call((s3, at) => s3.putObject({ ...at, Key: "first", Body: "first" })),
    );
    await bucket.call((s3, at) => s3.deleteObject({ ...at, Key: "first" }));
  }

  async #freePort(): Promise<number> {
    const port = this.#nextPort++;
    return (await isFree(port)) ? port : this.#freePort();
  }

  /** Away from any `.env` and from the environment's settings, so that nothing can reach a real site. */
  #options(settings: Environment = {}) {
    return { cwd: this.folder, env: { PATH: process.env.PATH, ...settings } };
  }

  #start(recipe: Omit<Recipe, "logFile">): Promise<Service> {
    const logFile = join(this.folder, `${recipe.name}.log`);
    const service = new Service({ options: this.#options(), logFile, ...recipe });
    this.services.push(service);
    return service.start();
  }

  #startVersus(name: string, args: string[], settings: Environment): Promise<Service> {
    return this.#start({
      name,
      command: [process.execPath, MAIN, ...args, "--data", join(this.dataRoot, name)],
      options: this.#options(settings),
      greeting: /Versus is running/,
    });
  }

  async #startPostgres(): Promise<void> {
    const port = await this.#freePort();
    const { path, programs, owner } = prepareCluster(this.dataRoot);
    const flags = ["-D", path, "-h", LOOPBACK, "-p", String(port), "-k", "", "-N", "200", "-c", "jit=off"];
    this.settings.DATABASE_URL = `postgres://${DATABASE_USER}@${LOOPBACK}:${port}/postgres`;
    this.postgres = await this.#start({
      name: "postgres",
      command: [join(programs, "postgres"), ...flags, "-c", "lc_messages=C"],
      options: { ...this.#options(), ...owner },
      greeting: /ready to accept connections/,
    });
  }

  async #startRedis(): Promise<void> {
    const [port, password] = [await this.#freePort(), randomBytes(12).toString("hex")];
    this.settings.REDIS_URL = `redis://:${password}@${LOOPBACK}:${port}`;
    this.redis = await this.#start({
      name: "redis",
      command: [
        "redis-server",
        "--bind",
        LOOPBACK,
        "--port",
        String(port),
        "--requirepass",
        password,
        "--save",
        "",
      ],
      greeting: /Ready to accept connections/,
    });
  }

  async #startSeaweed(): Promise<void> {
    const folder = join(this.folder, "seaweed");
    const [accessKey, secretKey] = ["versus", randomBytes(12).toString("hex")];
    const identity = { name: "versus", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
    mkdirSync(folder);
    writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));

    const port = await this.#freePort();
    const flags = [`-ip=${LOOPBACK}`, `-ip.bind=${LOOPBACK}`, "-master.telemetry=false", `-dir=${folder}`];
    flags.push("-s3", `-s3.ip.bind=${LOOPBACK}`, `-s3.config=${folder}/s3.json`, "-s3.port.iceberg=0");
    flags.push(`-s3.port=${port}`, `-s3.port.grpc=${await this.#freePort()}`);
    flags.push(`-s3.localSocket=${folder}/s3.sock`, `-filer.localSocket=${folder}/filer.sock`);
    flags.push(
      "-master.peers=none",
      "-master.volumeSizeLimitMB=64",
      "-volume.max=50",
      "-volume.minFreeSpace=0",
    );
    for (const part of ["master", "volume", "filer"]) {
      flags.push(`-${part}.port=${await this.#freePort()}`, `-${part}.port.grpc=${await this.#freePort()}`);
    }
    Object.assign(this.settings, {
      S3_ENDPOINT: `http://${LOOPBACK}:${port}`,
      S3_BUCKET: "versus",
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    });
    await this.#start({
      name: "seaweed",
      command: [findSeaweed() ?? "weed", "server", ...flags],
      greeting: /Start Seaweed S3/,
    });
    await this.createBucket("versus");
  }
}
