import { join } from "node:path";
import { sql } from "kysely";
import type { DataFolder } from "../data-folder.ts";
import { type Db, serverVersion } from "../database/connection.ts";
import { appliedMigrations } from "../database/migrate.ts";
import { errorCode, OperatorError } from "../errors.ts";
import { VERSION } from "../package.ts";
import type { Storage } from "../storage/index.ts";
import { type ArchiveWriter, writeArchive } from "./archive.ts";
import { DATABASE_ENTRY, FILES_PREFIX, FORMAT, HEADER_ENTRY, type Header } from "./layout.ts";
import { findTool, runTool } from "./postgres-tools.ts";
import { whileFilesStay } from "./removals.ts";

export interface BackupSource {
  db: Db;
  databaseUrl: string;
  folder: DataFolder;
  storage: Storage;
}

async function listKeys(storage: Storage): Promise<string[]> {
  const keys: string[] = [];
  for await (const key of storage.list()) keys.push(key);
  return keys;
}

/**
 * A file is stored before its row is written, so a list made after the snapshot misses none. The dump
 * reads the id counters later still, so the restored site never gives out an id that has files already.
 */
function dumpDatabase(source: BackupSource, dumpFile: string, { withFiles }: { withFiles: boolean }) {
  const { db, databaseUrl, folder, storage } = source;
  const snapshot = db.transaction().setIsolationLevel("repeatable read");
  return snapshot.execute(async (tx) => {
    const { rows } = await sql<{ id: string }>`select pg_export_snapshot() as id`.execute(tx);
    const takenAt = new Date().toISOString();
    const keys = withFiles ? await listKeys(storage) : [];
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
    return { header, keys };
  });
}

async function addStoredFile(archive: ArchiveWriter, storage: Storage, key: string): Promise<void> {
  try {
    await storage.withFile(key, (path) => archive.addFile(FILES_PREFIX + key, path));
  } catch (error) {
    // Its removal began just before the backup did, so the snapshot has no row for it.
    if ((await storage.size(key)) !== null) throw error;
  }
}

/** Writes the site as it is at one moment, whether or not it is running. */
export async function takeBackup(source: BackupSource, file: string, { withFiles = true } = {}) {
  const { db, storage } = source;
  const fill = (archive: ArchiveWriter) =>
    storage.withScratch(async (scratch) => {
      const dumpFile = join(scratch, DATABASE_ENTRY);
      const { header, keys } = await dumpDatabase(source, dumpFile, { withFiles });
      await archive.addText(HEADER_ENTRY, JSON.stringify(header, null, 2));
      await archive.addFile(DATABASE_ENTRY, dumpFile);
      for (const key of keys) await addStoredFile(archive, storage, key);
    });
  try {
    await writeArchive(file, (archive) =>
      db.connection().execute((connection) => whileFilesStay(connection, () => fill(archive))),
    );
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new OperatorError(`The backup could not be written to ${file} (${code}).`);
  }
}
