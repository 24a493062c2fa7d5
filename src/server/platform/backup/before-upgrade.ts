import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { BACKUP_LIMITS } from "../../../contract/backups.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import type { DataFolder } from "../data-folder.ts";
import { appliedMigrations, knownMigrations } from "../database/migrate.ts";
import { errorCode } from "../errors.ts";
import type { Log } from "../log.ts";
import { sweepDrafts } from "./archive.ts";
import { backupsIn } from "./shelf.ts";
import { type BackupSource, takeBackup } from "./take.ts";

const KEPT = 3;
const KEPT_DAYS = BACKUP_LIMITS.upgradeKeptDays;
const NAME = /^before-.+\.backup$/;

/** If migrations are about to run, saves the database and keys first. No migration touches a file. */
export async function backUpBeforeUpgrade(source: BackupSource, log: Log): Promise<void> {
  const applied = await appliedMigrations(source.db);
  const next = (await knownMigrations()).find((name) => !applied.includes(name));
  if (!next || applied.length === 0) return;

  const file = join(backupsIn(source.folder), `before-${next}.backup`);
  await mkdir(backupsIn(source.folder), { recursive: true, mode: 0o700 });
  await takeBackup(source, file, { withFiles: false });
  log.info({ file, keptDays: KEPT_DAYS }, "saved the database before upgrading it");
}

export async function sweepUpgradeBackups(dataFolder: DataFolder): Promise<void> {
  const folder = backupsIn(dataFolder);
  try {
    await sweepDrafts(folder);
    const newestFirst = (await readdir(folder))
      .filter((name) => NAME.test(name))
      .sort()
      .reverse();
    for (const [place, name] of newestFirst.entries()) {
      const ageMs = Date.now() - (await stat(join(folder, name))).mtimeMs;
      if (place >= KEPT || ageMs > KEPT_DAYS * DAY_SECONDS * 1000) await rm(join(folder, name));
    }
  } catch (error) {
    // There has been no upgrade yet, or another process is sweeping too.
    if (errorCode(error) !== "ENOENT") throw error;
  }
}
