// Each module's rows about one person, as JSON files.

import { type FileHandle, open, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";
import type { ExportedList } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";

const ROWS_PER_READ = 500;

async function* rowsOf(tx: Db, list: ExportedList): AsyncGenerator<unknown[]> {
  const query = "query" in list ? list.query : list;
  await sql`declare exported no scroll cursor for ${query}`.execute(tx);
  while (true) {
    const { rows } = await sql`fetch ${sql.lit(ROWS_PER_READ)} from exported`.execute(tx);
    if (rows.length === 0) break;
    yield "query" in list ? rows.map(list.show) : rows;
  }
  await sql`close exported`.execute(tx);
}

const indented = (row: unknown) => `\n${JSON.stringify(row, null, 2)}`.replaceAll("\n", "\n    ");

/** An object of named lists, a page of rows at a time. */
async function* jsonOf(tx: Db, lists: Record<string, ExportedList>): AsyncGenerator<string> {
  yield "{";
  for (const [index, [name, list]] of Object.entries(lists).entries()) {
    yield `${index > 0 ? "," : ""}\n  ${JSON.stringify(name)}: [`;
    let isEmpty = true;
    for await (const rows of rowsOf(tx, list)) {
      yield (isEmpty ? "" : ",") + rows.map(indented).join(",");
      isEmpty = false;
    }
    yield isEmpty ? "]" : "\n  ]";
  }
  yield "\n}\n";
}

/** A file with no name goes when it is closed, even if that is because the process was killed. */
async function openNameless(folder: string): Promise<FileHandle> {
  const path = join(folder, "records");
  const file = await open(path, "w+", 0o600);
  await unlink(path);
  return file;
}

/**
 * Lends the files by their names in the archive, as of one moment. They go to disk first so that a slow
 * download never holds a database connection.
 */
export async function withRuns(
  { db, storage }: Platform,
  modules: Module[],
  userId: number,
  use: (files: Map<string, FileHandle>) => Promise<void>,
): Promise<void> {
  const files = new Map<string, FileHandle>();
  async function write(snapshot: Db, folder: string): Promise<void> {
    for (const { name, personalData } of modules) {
      const lists = personalData?.exportData?.(snapshot, userId);
      if (!lists) continue;
      const file = await openNameless(folder);
      files.set(`${name}.json`, file);
      await writeFile(file, jsonOf(snapshot, lists));
    }
  }
  try {
    const snapshot = db.transaction().setIsolationLevel("repeatable read");
    await storage.withScratch((folder) => snapshot.execute((tx) => write(tx, folder)));
    await use(files);
  } finally {
    await Promise.all([...files.values()].map((file) => file.close()));
  }
}
