import { randomUUID } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";

/** A path that nothing has used, in a folder that is removed when the run ends. */
export const scratchPath = (name) => join(inject("scratch"), `${randomUUID().slice(0, 8)}-${name}`);

/** The address of a new database, migrated unless it should be empty. */
export async function scratchDatabase({ empty = false } = {}) {
  const name = `site_${randomUUID().slice(0, 8)}`;
  const admin = new pg.Client(inject("databaseUrl"));
  await admin.connect();
  const template = empty ? "template0" : "migrated";
  await admin.query(`create database ${name} template ${template}`).finally(() => admin.end());
  return inject("databaseUrl").replace("/postgres?", `/${name}?`);
}
