import { join } from "node:path";
import { sql } from "kysely";
import type { DataFolder } from "../data-folder.ts";
import { type Db, isDatabaseDown, isOutOfRoom, serverVersion } from "../database/connection.ts";
import { appliedMigrations } from "../database/migrate.ts";
import { errorCode, OperatorError } from "../errors.ts";
import { removingAfter } from "../leftovers.ts";
import { VERSION } from "../package.ts";
import { DISPOSABLE, type Storage } from "../storage/index.ts";
import { type ArchiveWriter, packArchive, writeWhole } from "./archive.ts";
import type { Chunks } from "./encryption.ts";
import { DATABASE_ENTRY, FILES_PREFIX, FORMAT, HEADER_ENTRY, type Header } from "./layout.ts";
import { findTool, runTool } from "./postgres-tools.ts";
import { whileFilesStay } from "./removals.ts";

export interface BackupSource {
  db: Db;
  databaseUrl: string;
  folder: DataFolder;
  storage: Storage;
}

interface BackupOptions {
  withFiles?: boolean;
  /** The keys of the files that the rows name. The backup fails if it would lack any. */
  neededFiles?(snapshot: Db): Promise<string[]>;
}

function assertNoneMissing(needed: string[], present: Set<string>): void {
  const missing = needed.filter((key) => !present.has(key));
  if (missing.length === 0) return;
  throw new OperatorError(
    `No backup was written, because storage lacks ${missing.length} of the ${needed.length} files that the database names, such as ${missing[0]}: check the S3 settings, or run \`versus backup\` with --allow-missing-files if those are lost for good.`,
  );
}

async function listKeys(storage: Storage): Promise<string[]> {
  const keys: string[] = [];
  for await (const key of storage.list()) if (!key.startsWith(DISPOSABLE)) keys.push(key);
  return keys;
}

/**
 * A file is stored before its row is written, so a list made after the snapshot misses none. The dump
 * reads the id counters later still, so the restored site never gives out an id that has files already.
 */
function dumpDatabase(
  source: BackupSource,
  dumpFile: string,
  { withFiles = true, neededFiles }: BackupOptions,
) {
  const { db, databaseUrl, folder, storage } = source;
  const snapshot = db.transaction().setIsolationLevel("repeatable read");
  return snapshot.execute(async (tx) => {
    const { rows } = await sql<{ id: string }>`select pg_export_snapshot() as id`.execute(tx);
    const takenAt = new Date().toISOString();
    const keys = withFiles ? await listKeys(storage) : [];
    const needed = (await neededFiles?.(tx)) ?? [];
    assertNoneMissing(needed, new Set(keys));
    const tool = findTool("pg_dump", await serverVersion(tx));
    await runTool(tool, databaseUrl, ["--format=custom", `--snapshot=${rows[0]?.id}`, "--file", dumpFile]);
    const header: Header = {
      format: FORMAT,
      release: VERSION,
      takenAt,
      kind: folder.kind,
      secret: folder.secret,
      migrations: await appliedMigrations(tx),
      dumpedBy: tool.version,
      fileCount: withFiles ? keys.length : null,
    };
    return { header, keys, needed };
  });
}

/** Returns whether the file was still there. Its removal may have begun just before the backup did. */
async function addStoredFile(archive: ArchiveWriter, storage: Storage, key: string): Promise<boolean> {
  try {
    await storage.withFile(key, (path) => archive.addFile(FILES_PREFIX + key, path));
    return true;
  } catch (error) {
    if ((await storage.size(key)) !== null) throw error;
    return false;
  }
}

function explain(error: unknown, file: string): unknown {
  if (!(error instanceof Error) || error instanceof OperatorError) return error;
  const failed = (why: string) => new OperatorError(`The backup could not be written to ${file}${why}.`);
  if (isOutOfRoom(error)) return failed(", because that disk or the data folder's is full");
  if (isDatabaseDown(error)) {
    return failed(", because the database went away, as it does when the site restarts: run it again");
  }
  return errorCode(error) ? failed(` (${errorCode(error)})`) : error;
}

/** Gives `store` the site as it is at one moment, whether or not it is running. */
export function streamBackup(
  source: BackupSource,
  store: (chunks: Chunks) => Promise<void>,
  options: BackupOptions,
): Promise<void> {
  const { db, storage } = source;
  async function fill(archive: ArchiveWriter, scratch: string): Promise<void> {
    const dumpFile = join(scratch, DATABASE_ENTRY);
    const { header, keys, needed } = await dumpDatabase(source, dumpFile, options);
    await archive.addText(HEADER_ENTRY, JSON.stringify(header, null, 2));
    await archive.addFile(DATABASE_ENTRY, dumpFile);
    const added = new Set<string>();
    for (const key of keys) if (await addStoredFile(archive, storage, key)) added.add(key);
    assertNoneMissing(needed, added);
  }
  const pack = (scratch: string) =>
    packArchive((archive) =>
      db.connection().execute((connection) => whileFilesStay(connection, () => fill(archive, scratch))),
    );
  return storage.withScratch((scratch) => removingAfter(scratch, () => store(pack(scratch))));
}

export async function takeBackup(source: BackupSource, file: string, options: BackupOptions = {}) {
  try {
    await streamBackup(source, (chunks) => writeWhole(file, chunks), options);
  } catch (error) {
    throw explain(error, file);
  }
}
