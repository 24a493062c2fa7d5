import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Migration, Migrator, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import { packagePath } from "../package.ts";
import type { Db } from "./connection.ts";

async function getMigrations(): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const file of await readdir(packagePath("migrations"))) {
    migrations[basename(file, ".sql")] = {
      async up(db) {
        await sql.raw(await readFile(packagePath("migrations", file), "utf8")).execute(db);
      },
    };
  }
  return migrations;
}

/** Applies the files in migrations/ that the database lacks, in one transaction and under a lock. */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db: db.withoutPlugins(), provider: { getMigrations } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new OperatorError(
      "This database was written by a newer release of Versus: upgrade before opening it.",
    );
  }
  if (error) throw error;
}
