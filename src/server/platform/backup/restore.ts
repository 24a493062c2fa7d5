import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { sql } from "kysely";
import { type Db, serverVersion } from "../database/connection.ts";
import { knownMigrations } from "../database/migrate.ts";
import { errorCode, OperatorError } from "../errors.ts";
import { removingAfter } from "../leftovers.ts";
import type { Storage } from "../storage/index.ts";
import { checkArchive, readArchive } from "./archive.ts";
import { DATABASE_ENTRY, FILES_PREFIX, FORMAT, HEADER_ENTRY, type Header, headerSchema } from "./layout.ts";
import { findTool, runTool } from "./postgres-tools.ts";

/** No part begins with a dot, so a key can't lead out of storage. */
const STORAGE_KEY = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

const STORED_AT_ONCE = 16;

async function readHeader(file: string, identities: string[]): Promise<{ format?: number } | null> {
  for await (const { name, content } of readArchive(file, identities)) {
    return name === HEADER_ENTRY ? JSON.parse(await text(content)) : null;
  }
  return null;
}

/** Refuses a backup that can't be restored here, and writes nothing. */
export async function inspectBackup(file: string, identities: string[] = []): Promise<Header> {
  await checkArchive(file, identities).catch((error) => {
    const code = errorCode(error);
    throw code ? new OperatorError(`${file} can't be read (${code}).`) : error;
  });
  const tooNew = new OperatorError(
    `${file} was written by a newer release of Versus: upgrade before restoring it.`,
  );
  const found = await readHeader(file, identities);
  if (Number(found?.format) > FORMAT) throw tooNew;
  const { data: header } = headerSchema.safeParse(found);
  if (!header) throw new OperatorError(`${file} is not a Versus backup.`);
  const known = await knownMigrations();
  if (header.migrations.some((name) => !known.includes(name))) throw tooNew;
  return header;
}

interface RestoreTarget {
  db: Db;
  databaseUrl: string;
  storage: Storage;
}

async function assertEmpty({ db, storage }: RestoreTarget): Promise<void> {
  const { rows } = await sql`select from pg_tables where schemaname in ('public', 'graphile_worker')`.execute(
    db,
  );
  if (rows.length > 0) {
    throw new OperatorError("The database at DATABASE_URL already has tables: restore wants an empty one.");
  }
  for await (const key of storage.list()) {
    throw new OperatorError(`The storage already has files, such as ${key}: restore wants it empty.`);
  }
}

/** Storing a file is mostly waiting, for the disk to sync or the bucket to answer, so several wait together. */
async function unpack(file: string, identities: string[], storage: Storage, scratch: string): Promise<void> {
  const storing = new Set<Promise<unknown>>();
  let count = 0;
  try {
    for await (const { name, content } of readArchive(file, identities)) {
      const path = join(scratch, name === DATABASE_ENTRY ? DATABASE_ENTRY : `passing-${count++}`);
      await pipeline(content, createWriteStream(path));
      if (!name.startsWith(FILES_PREFIX)) continue;
      if (!STORAGE_KEY.test(name)) throw new OperatorError(`${file} holds a file with a bad name: ${name}.`);
      const stored: Promise<unknown> = storage
        .put(name.slice(FILES_PREFIX.length), path)
        .then(() => storing.delete(stored));
      // A failure is thrown by a wait below.
      stored.catch(() => {});
      storing.add(stored);
      if (storing.size >= STORED_AT_ONCE) await Promise.race(storing);
    }
    await Promise.all(storing);
  } finally {
    // Or a file could land after the failed restore has been tidied away.
    await Promise.allSettled(storing);
  }
}

/** The database goes in last and in one transaction. A restore that fails leaves the target empty. */
export async function restoreInto(
  target: RestoreTarget,
  file: string,
  identities: string[],
  header: Header,
): Promise<void> {
  const { db, databaseUrl, storage } = target;
  await assertEmpty(target);
  const tool = findTool("pg_restore", Math.max(header.dumpedBy, await serverVersion(db)));
  try {
    await storage.withScratch((scratch) =>
      removingAfter(scratch, async () => {
        await unpack(file, identities, storage, scratch);
        await runTool(tool, databaseUrl, ["--single-transaction", join(scratch, DATABASE_ENTRY)]);
      }),
    );
  } catch (error) {
    for await (const key of storage.list()) await storage.remove(key);
    throw error;
  }
  // A dump carries no statistics, and without them the first queries would be planned badly.
  await sql`analyze`.execute(db);
}
