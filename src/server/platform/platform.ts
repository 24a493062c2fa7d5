import { backUpBeforeUpgrade } from "./backup/before-upgrade.ts";
import { sparingBackups } from "./backup/removals.ts";
import { type Bus, createPostgresBus } from "./bus.ts";
import { Caches } from "./caches.ts";
import type { DataFolder } from "./data-folder.ts";
import { connectDatabase, createDb, createPool, type Db } from "./database/connection.ts";
import { assertNotNewer, migrate, oneProcessAtATime } from "./database/migrate.ts";
import type { QueryTimings } from "./database/timings.ts";
import { keySweeper } from "./http/idempotency.ts";
import { lineSweeper } from "./jobs/lines.ts";
import { JobRegistry } from "./jobs/registry.ts";
import { migrateJobs } from "./jobs/runner.ts";
import { createLimits, type Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { createMail, type Mail } from "./mail.ts";
import { Models } from "./models/index.ts";
import { CrowdCache } from "./push/crowd-cache.ts";
import { createPush, type Push } from "./push/signals.ts";
import { withRedis } from "./redis/index.ts";
import type { Settings } from "./settings.ts";
import { withSharedSecret } from "./site-secret.ts";
import { type CurrentSite, followSite } from "./site-settings.ts";
import { type FileSource, hotFiles, openStorage, type Storage } from "./storage/index.ts";
import { Uptime } from "./uptime.ts";
import type { SignInListener } from "./viewer.ts";

/** Votes, votes that wait for a lock, logins, "my vote" and who may vote each run one batch at a time. */
const CROWD_CONNECTIONS = 5;

export interface PlatformOptions {
  settings: Settings;
  folder: DataFolder;
  databaseUrl: string;
  /** PUBLIC_URL, or else the address served. It has no trailing slash. */
  publicUrl: string;
  log: Log;
  /** Whether the site's web servers and its workers are started separately. */
  isSplit?: boolean;
}

/** The services that modules are built on. None of them knows a feature. */
export interface Platform extends PlatformOptions {
  db: Db;
  /** The same database, for the batches that a crowd causes. No backlog of other queries holds these up. */
  crowdDb: Db;
  queries: QueryTimings;
  bus: Bus;
  caches: Caches;
  push: Push;
  crowd: CrowdCache;
  jobs: JobRegistry;
  limits: Limits;
  mail: Mail;
  models: Models;
  site: CurrentSite;
  storage: Storage;
  /** The same files, for sending to browsers. */
  hotFiles: FileSource;
  uptime: Uptime;
  /** The modules' `afterSignIn` hooks. */
  signInListeners: SignInListener[];
  close(): Promise<void>;
}

/** The same platform, with all that it reads and writes inside this transaction. */
export const within = (platform: Platform, tx: Db): Platform => ({ ...platform, db: tx });

export async function openPlatform(options: PlatformOptions): Promise<Platform> {
  const { databaseUrl, settings, log } = options;
  const storage = openStorage(options);
  let { folder } = options;
  const { db, pool, queries } = await connectDatabase(databaseUrl, log);
  try {
    await oneProcessAtATime(db, async () => {
      await assertNotNewer(db);
      const isPrivateSite = folder.kind === "site" && !settings.DATABASE_URL;
      if (isPrivateSite) await backUpBeforeUpgrade({ db, databaseUrl, folder, storage }, log);
      await migrateJobs(pool, log);
      await migrate(db);
    });
    if (settings.DATABASE_URL) folder = await withSharedSecret(db, folder);
  } catch (error) {
    await pool.end();
    throw error;
  }
  const postgresBus = await createPostgresBus(databaseUrl, pool, log);
  const url = settings.REDIS_URL;
  const redis = url ? await withRedis(postgresBus, { url, secret: folder.secret, log }) : null;
  const bus = redis?.bus ?? postgresBus;
  const push = createPush(bus);
  const jobs = new JobRegistry();
  jobs.handlers.push(lineSweeper(db), keySweeper(db));
  const crowdPool = createPool(databaseUrl, log, CROWD_CONNECTIONS);
  const models = new Models(folder.path, settings, log);
  const caches = new Caches(bus);
  const site = await followSite(db, bus, log);

  return {
    ...options,
    folder,
    db,
    crowdDb: createDb(crowdPool, queries),
    queries,
    bus,
    caches,
    push,
    crowd: new CrowdCache(bus),
    jobs,
    limits: createLimits(pool, redis?.createCounter),
    mail: createMail({ ...options, site }, jobs),
    models,
    site,
    storage: sparingBackups(storage, db, jobs),
    hotFiles: hotFiles(storage, caches),
    uptime: new Uptime({ db, databaseUrl, log }),
    signInListeners: [],
    async close() {
      push.flush();
      await Promise.all([bus.close(), models.close()]);
      await Promise.all([crowdPool.end(), pool.end()]);
    },
  };
}
