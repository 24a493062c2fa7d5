import { statSync } from "node:fs";
import { MEGABYTE } from "../contract/units.ts";
import { neededFiles } from "../server/modules/media/index.ts";
import { takeBackup } from "../server/platform/backup/take.ts";
import { appliedMigrations } from "../server/platform/database/migrate.ts";
import { OperatorError } from "../server/platform/errors.ts";
import { withSharedSecret } from "../server/platform/site-secret.ts";
import { existingSite, withStores } from "./open-site.ts";

/** It migrates nothing, so that it is still the way back just after a new release is installed. */
export function backup(file: string, options: { data: string; allowMissingFiles?: boolean }): Promise<void> {
  const site = existingSite(options.data);
  return withStores(site, async (stores) => {
    if ((await appliedMigrations(stores.db)).length === 0) {
      throw new OperatorError("The database holds no site yet, so there is nothing to back up.");
    }
    const folder = site.settings.DATABASE_URL ? await withSharedSecret(stores.db, site.folder) : site.folder;
    await stores.storage.sweepScratch();
    await takeBackup({ ...stores, folder }, file, options.allowMissingFiles ? {} : { neededFiles });
    const megabytes = (statSync(file).size / MEGABYTE).toFixed(1);
    console.log(`Wrote ${file} (${megabytes} MB). It holds the site's keys, so keep it private.`);
  });
}
