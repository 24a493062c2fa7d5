// Gets a command from a data folder to an open platform, and takes everything down again afterwards.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type DataFolder,
  folderHolder,
  isDataFolder,
  lockFolder,
  openDataFolder,
} from "../server/platform/data-folder.ts";
import { connectDatabase } from "../server/platform/database/connection.ts";
import {
  type DatabaseServer,
  findPrivateServer,
  type ServerOptions,
  startPrivateServer,
} from "../server/platform/database/private-server.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { createLog, type Log } from "../server/platform/log.ts";
import { openPlatform, type Platform } from "../server/platform/platform.ts";
import { parseSettings, readEnvironment, type Settings } from "../server/platform/settings.ts";
import { openStorage } from "../server/platform/storage/index.ts";
import { assertSameStores } from "./stores.ts";

const WAIT_FOR_SITE_MS = 20_000;
const DEFAULT_ADDRESS = "http://127.0.0.1:3000";

type ReachDatabase = (folder: DataFolder, log: Log, processes?: number) => Promise<DatabaseServer>;

export const leaveRunning = (url: string): DatabaseServer => ({ url, stop: async () => {} });

async function startIfFree(
  folder: DataFolder,
  log: Log,
  options: ServerOptions,
): Promise<DatabaseServer | null> {
  const unlock = lockFolder(folder.path);
  if (!unlock) return null;
  try {
    const server = await startPrivateServer(folder.path, log, options);
    return { url: server.url, stop: () => server.stop().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

function inUse({ path }: DataFolder): OperatorError {
  const holder = `process ${folderHolder(path)}`;
  return new OperatorError(
    `Versus is already running on ${path} (${holder}): stop it, or choose another folder with --data.`,
  );
}

async function startOrRefuse(folder: DataFolder, log: Log, options: ServerOptions): Promise<DatabaseServer> {
  const server = await startIfFree(folder, log, options);
  if (!server) throw inUse(folder);
  return server;
}

/** For a site: the private database must be its own. */
export const ownDatabase: ReachDatabase = (folder, log, processes) =>
  startOrRefuse(folder, log, { processes });

/** For a short command that can't share the database with a running site. */
export const ownDatabaseBriefly: ReachDatabase = (folder, log) =>
  startOrRefuse(folder, log, { isTemporary: true });

/** For a short command: the running site's database, or else one started for the occasion. */
const borrowDatabase: ReachDatabase = async (folder, log) => {
  const giveUpAt = Date.now() + WAIT_FOR_SITE_MS;
  while (Date.now() < giveUpAt) {
    const started = await startIfFree(folder, log, { isTemporary: true });
    if (started) return started;
    const running = await findPrivateServer(folder.path);
    if (running) return leaveRunning(running);
    await sleep(200);
  }
  throw inUse(folder);
};

export const settingsFor = ({ kind, path }: Pick<DataFolder, "kind" | "path">) =>
  parseSettings(readEnvironment(path), { demo: kind === "demo" });

export interface Site {
  folder: DataFolder;
  settings: Settings;
  /** The address served, if it is being served. */
  address?: string;
  reachDatabase: ReachDatabase;
  /** How many processes will use the database. */
  processes?: number;
  isSplit?: boolean;
}

export async function withDatabase<T>(site: Site, work: (databaseUrl: string, log: Log) => Promise<T>) {
  const { folder, settings, reachDatabase } = site;
  const log = createLog(settings.LOG_LEVEL);
  const database = settings.DATABASE_URL
    ? leaveRunning(settings.DATABASE_URL)
    : await reachDatabase(folder, log, site.processes);
  return work(database.url, log).finally(() => database.stop());
}

export function withPlatform<T>(site: Site, work: (platform: Platform) => Promise<T>): Promise<T> {
  const { folder, settings, isSplit, address = DEFAULT_ADDRESS } = site;
  return withDatabase(site, async (databaseUrl, log) => {
    const publicUrl = settings.PUBLIC_URL ?? address;
    const platform = await openPlatform({ settings, folder, log, publicUrl, databaseUrl, isSplit });
    return work(platform).finally(() => platform.close());
  });
}

type Stores = Pick<Platform, "db" | "databaseUrl" | "storage">;

/** The database and the files just as they are, with nothing migrated. */
export function withStores(site: Site, work: (stores: Stores) => Promise<void>): Promise<void> {
  return withDatabase(site, async (databaseUrl, log) => {
    const { db, pool } = await connectDatabase(databaseUrl, log);
    await work({ db, databaseUrl, storage: openStorage(site) }).finally(() => pool.end());
  });
}

/** For a short command on a data folder of either kind, whether or not its site is running. */
export function existingSite(data: string): Site {
  // Otherwise a mistyped path would become a new, empty site, and pass every check.
  if (!isDataFolder(data) && !settingsFor({ kind: "site", path: data }).DATABASE_URL) {
    throw new OperatorError(`There is no site in ${data}: name its data folder with --data.`);
  }
  const folder = openDataFolder(data, "site");
  const site = { folder, settings: settingsFor(folder), reachDatabase: borrowDatabase };
  assertSameStores(site);
  return site;
}

export const withSiteData = (data: string, work: (platform: Platform) => Promise<void>) =>
  withPlatform(existingSite(data), work);
