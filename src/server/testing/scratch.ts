import { randomUUID } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";

/** A path that nothing has used, in a folder that is removed when the run ends. */
export const scratchPath = (name) => join(inject("scratch"), `${randomUUID().slice(0, 8)}-${name}`);

async function administer(command) {
  const admin = new pg.Client(inject("databaseUrl"));
  await admin.connect();
  await admin.query(command).finally(() => admin.end());
}

/** The address of a new database, migrated unless it should be empty. */
export async function scratchDatabase({ empty = false } = {}) {
  const name = `site_${randomUUID().slice(0, 8)}`;
  await administer(`create database ${name} template ${empty ? "template0" : "migrated"} strategy file_copy`);
  return inject("databaseUrl").replace("/postgres?", `/${name}?`);
}

/** Dropped soon, its thousand files never reach the disk, from which they are slow to remove. */
export const dropDatabase = (url) =>
  administer(`drop database ${new URL(url).pathname.slice(1)} with (force)`);
