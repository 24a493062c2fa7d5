// Each module's rows about one person, as JSON files.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Expression, sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import type { Module } from "../../platform/module.ts";

const ROWS_PER_READ = 500;

async function* rowsOf(tx: Db, query: Expression<unknown>): AsyncGenerator<unknown[]> {
  await sql`declare exported no scroll cursor for ${query}`.execute(tx);
  while (true) {
    const { rows } = await sql`fetch ${sql.lit(ROWS_PER_READ)} from exported`.execute(tx);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close exported`.execute(tx);
}

const indented = (row: unknown) => `\n${JSON.stringify(row, null, 2)}`.replaceAll("\n", "\n    ");

/** An object of named lists, a page of rows at a time. */
async function* jsonOf(tx: Db, lists: Record<string, Expression<unknown>>): AsyncGenerator<string> {
  yield "{";
  for (const [index, [name, query]] of Object.entries(lists).entries()) {
    yield `${index > 0 ? "," : ""}\n  ${JSON.stringify(name)}: [`;
    let isEmpty = true;
    for await (const rows of rowsOf(tx, query)) {
      yield (isEmpty ? "" : ",") + rows.map(indented).join(",");
      isEmpty = false;
    }
    yield isEmpty ? "]" : "\n  ]";
  }
  yield "\n}\n";
}

/**
 * Writes the files into `folder`, as of one moment, and returns their names. They go to disk first so that
 * a slow download never holds a database connection.
 */
export function writeRecords(db: Db, modules: Module[], userId: number, folder: string): Promise<string[]> {
  return db
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute(async (snapshot) => {
      const files: string[] = [];
      for (const { name, personalData } of modules) {
        const lists = personalData?.exportData?.(snapshot, userId);
        if (!lists) continue;
        files.push(`${name}.json`);
        await writeFile(join(folder, `${name}.json`), jsonOf(snapshot, lists));
      }
      return files;
    });
}
