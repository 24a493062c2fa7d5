import { assembleModules, startApp } from "../server/app.ts";
import { hasAdmin } from "../server/modules/accounts/index.ts";
import { type DataFolder, openDataFolder, type SiteKind } from "../server/platform/data-folder.ts";
import { OperatorError } from "../server/platform/errors.ts";
import type { Platform } from "../server/platform/platform.ts";
import { requirePrograms, sitePrograms } from "../server/platform/programs/index.ts";
import { addressOf, assertCanListen, type Endpoint, isLoopback, listen, networkAddresses } from "./listen.ts";
import { ownDatabase, settingsFor, withPlatform } from "./open-site.ts";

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

async function greet({ db, folder, publicUrl }: Platform, endpoint: Endpoint): Promise<void> {
  const needsAdmin = !(await hasAdmin(db));
  const name = folder.kind === "demo" ? "The Versus demo" : "Versus";
  console.log(`${name} is running at ${publicUrl}`);
  for (const address of networkAddresses(endpoint)) console.log(`On your network: ${address}`);
  console.log(`Its data is in ${folder.path}. Press Ctrl-C to stop.`);
  if (needsAdmin) {
    console.log("This site has no admin yet. Sign up in the browser, then run this in another terminal:");
    console.log(`  versus admin YOUR_USERNAME --data ${JSON.stringify(folder.path)}`);
  }
  if (folder.kind === "demo" && !isLoopback(endpoint.host)) {
    console.warn(
      `Warning: the demo is listening on ${endpoint.host}, and anyone who can reach it can sign in as its admin.`,
    );
  }
}

export async function serve(
  kind: SiteKind,
  { data, host, port }: Endpoint & { data: string },
): Promise<void> {
  const endpoint = { host, port };
  const settings = settingsFor({ kind });
  requirePrograms(sitePrograms(settings));
  await assertCanListen(endpoint);
  const folder = openDataFolder(data, kind);
  assertKind(folder, kind);
  const stopped = stopRequested();

  await withPlatform(
    { folder, settings, address: addressOf(endpoint), reachDatabase: ownDatabase },
    async (platform) => {
      const extra = kind === "demo" ? [(await import("../demo/index.ts")).demoModule(platform)] : [];
      const app = await startApp(platform, assembleModules(platform, extra));
      try {
        await listen(app.server, endpoint);
        await greet(platform, endpoint);
        await stopped;
      } finally {
        await app.stop();
      }
    },
  );
}
