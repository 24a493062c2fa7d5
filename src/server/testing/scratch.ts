import { randomUUID } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";

/** A path that nothing has used, in a folder that is removed when the run ends. */
export const scratchPath = (name) => join(inject("scratch"), `${randomUUID().slice(0, 8)}-${name}`);

/** The address of a new, migrated database. */
export async function scratchDatabase() {
  const name = `site_${randomUUID().slice(0, 8)}`;
  const admin = new pg.Client(inject("databaseUrl"));
  await admin.connect();
  await admin.query(`create database ${name} template migrated`).finally(() => admin.end());
  return inject("databaseUrl").replace("/postgres?", `/${name}?`);
}
