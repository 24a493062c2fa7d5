import { forgetBackupState } from "../server/modules/operations/index.ts";
import { holdPayouts } from "../server/modules/payments/index.ts";
import { readIdentities } from "../server/platform/backup/encryption.ts";
import { inspectBackup, restoreInto } from "../server/platform/backup/restore.ts";
import { fillEmptyFolder } from "../server/platform/data-folder.ts";
import { ownDatabaseBriefly, settingsFor, withPlatform, withStores } from "./open-site.ts";
import { rememberStores } from "./stores.ts";

export async function restore(
  file: string,
  { data, identity }: { data: string; identity?: string },
): Promise<void> {
  const identities = identity ? await readIdentities(identity) : [];
  const header = await inspectBackup(file, identities);
  const { kind, secret, takenAt, fileCount } = header;
  const settings = settingsFor({ kind, path: data });

  const { path } = await fillEmptyFolder(data, { kind, secret }, async (folder) => {
    const site = { folder, settings, reachDatabase: ownDatabaseBriefly };
    await withStores(site, (stores) => restoreInto(stores, file, identities, header));
    // Opening the site once brings an older backup up to date, and shares its secret.
    await withPlatform(site, async ({ db }) => {
      await holdPayouts(db, new Date(takenAt));
      await forgetBackupState(db);
    });
    rememberStores(site);
  });

  console.log(`Restored the ${kind} as it was at ${takenAt}.`);
  if (fileCount === null) console.log(`This backup has no media: move the old files folder into ${path}.`);
  console.log(`Start it with: versus ${kind === "demo" ? "demo" : "serve"} --data ${path}`);
}
