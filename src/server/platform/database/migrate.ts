import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Migration, Migrator, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import { packagePath } from "../package.ts";
import type { Db } from "./connection.ts";
import { acquireLock } from "./locks.ts";

/** The names of this release's migrations, in order. */
export async function knownMigrations(): Promise<string[]> {
  const files = await readdir(packagePath("migrations"));
  return files.map((file) => basename(file, ".sql")).sort();
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const table = await sql`select where to_regclass('kysely_migration') is not null`.execute(db);
  if (table.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  return rows.map(({ name }) => name);
}

export async function assertNotNewer(db: Db): Promise<void> {
  const known = await knownMigrations();
  if ((await appliedMigrations(db)).every((name) => known.includes(name))) return;
  throw new OperatorError(
    "This database was written by a newer release of Versus: upgrade before opening it.",
  );
}

async function getMigrations(): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const name of await knownMigrations()) {
    migrations[name] = {
      async up(db) {
        await sql.raw(await readFile(packagePath("migrations", `${name}.sql`), "utf8")).execute(db);
      },
    };
  }
  return migrations;
}

/** Applies the files in migrations/ that the database lacks, in one transaction and under a lock. */
export async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db: db.withoutPlugins(), provider: { getMigrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** The migrators' own locks don't cover making their tables, so they would clash on an empty database. */
export function oneProcessAtATime(db: Db, upgrade: () => Promise<void>): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await acquireLock(tx, "upgrade", 0);
    await upgrade();
  });
}
