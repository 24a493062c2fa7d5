import { setFlagsFromString } from "node:v8";
import { assembleModules, startApp, startWorker } from "../server/app.ts";
import { issueSetupPath } from "../server/modules/site/index.ts";
import { type DataFolder, openDataFolder, type SiteKind } from "../server/platform/data-folder.ts";
import { OperatorError } from "../server/platform/errors.ts";
import type { Platform } from "../server/platform/platform.ts";
import { requirePrograms, sitePrograms } from "../server/platform/programs/index.ts";
import type { Settings } from "../server/platform/settings.ts";
import { checkBucket } from "../server/platform/storage/index.ts";
import { addressOf, assertCanListen, type Endpoint, isLoopback, listen, networkAddresses } from "./listen.ts";
import {
  leaveRunning,
  ownDatabase,
  type Site,
  settingsFor,
  withDatabase,
  withPlatform,
} from "./open-site.ts";
import { childOrders, leaveParent, withChildren } from "./processes.ts";
import { rememberStores } from "./stores.ts";

// Left alone, V8 lets the heap grow to four times what is in use, which a crowd's sockets make hundreds of megabytes.
setFlagsFromString("--heap-growing-percent=30");
// In a crowd, a request's objects outlive one collection. V8 would take them for long-lived, and make all
// later ones where they cost the most to free.
setFlagsFromString("--no-allocation-site-pretenuring");

interface ServeOptions extends Endpoint {
  data: string;
  role?: "all" | "web";
  workers?: number;
}

function assertKind(folder: DataFolder, kind: SiteKind): void {
  if (folder.kind === kind) return;
  const holds =
    kind === "demo"
      ? "a real site, which the demo must never open"
      : "a demo, which can't become a real site";
  throw new OperatorError(`${folder.path} holds ${holds}: choose another folder with --data.`);
}

/** The listeners stay, because npm and the terminal may each pass on the same Ctrl-C. */
function stopRequested(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}

async function summarise({ db, folder, publicUrl, settings }: Platform) {
  return { folder, publicUrl, settings, setupPath: folder.kind === "site" ? await issueSetupPath(db) : null };
}

function greet(summary: Awaited<ReturnType<typeof summarise>>, endpoint: Endpoint) {
  const { folder, publicUrl, settings, setupPath } = summary;
  const name = folder.kind === "demo" ? "The Versus demo" : "Versus";
  console.log(`${name} is running at ${publicUrl}`);
  for (const address of networkAddresses(endpoint)) console.log(`On your network: ${address}`);
  console.log(`Its data is in ${folder.path}. Press Ctrl-C to stop.`);
  if (setupPath) {
    console.log(
      "This site has no admin yet. To set it up, open this link. It works once, so keep it private:",
    );
    // With a PUBLIC_URL, the site takes no writes from pages at its other addresses.
    const others = settings.PUBLIC_URL ? [] : networkAddresses(endpoint);
    for (const address of [publicUrl, ...others]) console.log(`  ${address}${setupPath}`);
    console.log("Or sign up in the browser, then run this in another terminal:");
    console.log(`  versus admin YOUR_USERNAME --data ${JSON.stringify(folder.path)}`);
  }
  if (folder.kind === "demo" && !isLoopback(endpoint.host)) {
    console.warn(
      `Warning: the demo is listening on ${endpoint.host}, and anyone who can reach it can sign in as its admin.`,
    );
  }
}

function assertShared(settings: Settings, command: string): void {
  const missing = (["DATABASE_URL", "PUBLIC_URL"] as const).filter((name) => !settings[name]);
  if (missing.length === 0) return;
  throw new OperatorError(
    `\`versus ${command}\` is one part of a site, so it needs ${missing.join(" and ")}.`,
  );
}

/** The site starts all the same, since votes need no bucket and it may be back soon. */
function warnIfBucketFails(settings: Settings): void {
  if (!settings.S3_BUCKET) return;
  checkBucket(settings).catch((error: Error) => console.warn(`Warning, about media: ${error.message}`));
}

function serveHere(site: Site, endpoint: Endpoint, { runsJobs = true, greets = true }): Promise<void> {
  const stopped = stopRequested();
  return withPlatform(site, async (platform) => {
    const isDemo = site.folder.kind === "demo";
    const extra = isDemo ? [(await import("../demo/index.ts")).demoModule(platform)] : [];
    const app = await startApp(platform, assembleModules(platform, extra), { runsJobs });
    try {
      rememberStores(site);
      await listen(app.server, endpoint);
      if (greets) greet(await summarise(platform), endpoint);
      await stopped;
    } finally {
      await app.stop();
    }
  });
}

function serveInChildren(site: Site, endpoint: Endpoint, count: number): Promise<void> {
  const stopped = stopRequested();
  return withDatabase({ ...site, processes: count }, async (databaseUrl, log) => {
    // Opening the site upgrades it, once, before any child does.
    const summary = await withPlatform(onDatabase(site, databaseUrl), summarise);
    await withChildren({ count, databaseUrl, log }, () => {
      greet(summary, endpoint);
      return stopped;
    });
  });
}

const onDatabase = (site: Site, url: string): Site => ({
  ...site,
  reachDatabase: async () => leaveRunning(url),
});

export async function serve(kind: SiteKind, options: ServeOptions): Promise<void> {
  const { data, host, port, role = "all", workers = 1 } = options;
  const endpoint = { host, port };
  const settings = settingsFor({ kind, path: data });
  const isSplit = role === "web";
  const orders = childOrders();
  if (isSplit) assertShared(settings, "serve --role web");
  requirePrograms(sitePrograms(settings));
  if (!orders) await assertCanListen(endpoint);
  const folder = openDataFolder(data, kind);
  assertKind(folder, kind);
  if (!orders) warnIfBucketFails(settings);
  const site = { folder, settings, isSplit, address: addressOf(endpoint), reachDatabase: ownDatabase };

  if (orders) {
    // Jobs run in one child, since each that ran them would start its own encoders.
    const duties = { runsJobs: orders.isFirst && !isSplit, greets: false };
    await serveHere(onDatabase(site, orders.databaseUrl), endpoint, duties);
    leaveParent();
  } else if (workers > 1) await serveInChildren(site, endpoint, workers);
  else await serveHere(site, endpoint, { runsJobs: !isSplit });
}

export async function work({ data }: { data: string }): Promise<void> {
  const settings = settingsFor({ kind: "site", path: data });
  assertShared(settings, "worker");
  requirePrograms(sitePrograms(settings));
  const folder = openDataFolder(data, "site");
  assertKind(folder, "site");
  warnIfBucketFails(settings);
  const stopped = stopRequested();

  await withPlatform({ folder, settings, isSplit: true, reachDatabase: ownDatabase }, async (platform) => {
    rememberStores(platform);
    const stop = await startWorker(platform, assembleModules(platform));
    console.log(`Versus is running the jobs of ${platform.publicUrl}. Press Ctrl-C to stop.`);
    await stopped;
    await stop();
  });
}
