import { inspectBackup, restoreInto } from "../server/platform/backup/restore.ts";
import { fillEmptyFolder } from "../server/platform/data-folder.ts";
import { ownDatabase, settingsFor, withPlatform, withStores } from "./open-site.ts";

export async function restore(file: string, { data }: { data: string }): Promise<void> {
  const header = await inspectBackup(file);
  const { kind, secret, takenAt, fileCount } = header;
  const settings = settingsFor({ kind });

  const { path } = await fillEmptyFolder(data, { kind, secret }, async (folder) => {
    const site = { folder, settings, reachDatabase: ownDatabase };
    await withStores(site, (stores) => restoreInto(stores, file, header));
    // Opening the site once brings an older backup up to date, and shares its secret.
    await withPlatform(site, async () => {});
  });

  console.log(`Restored the ${kind} as it was at ${takenAt}.`);
  if (fileCount === null) console.log(`This backup has no media: move the old files folder into ${path}.`);
  console.log(`Start it with: versus ${kind === "demo" ? "demo" : "serve"} --data ${path}`);
}
