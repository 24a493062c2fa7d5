import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { appliedMigrations, knownMigrations } from "../database/migrate.ts";
import type { Log } from "../log.ts";
import { type BackupSource, takeBackup } from "./take.ts";

const KEPT = 3;
const NAME = /^before-.+\.backup$/;

/** If migrations are about to run, saves the database and keys first. No migration touches a file. */
export async function backUpBeforeUpgrade(source: BackupSource, log: Log): Promise<void> {
  const applied = await appliedMigrations(source.db);
  const next = (await knownMigrations()).find((name) => !applied.includes(name));
  if (!next || applied.length === 0) return;

  const folder = join(source.folder.path, "backups");
  const file = join(folder, `before-${next}.backup`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await takeBackup(source, file, { withFiles: false });
  log.info({ file }, "saved the database before upgrading it");

  const names = (await readdir(folder)).filter((name) => NAME.test(name)).sort();
  for (const name of names.slice(0, -KEPT)) await rm(join(folder, name));
}
