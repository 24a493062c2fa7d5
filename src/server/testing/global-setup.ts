// Starts one real PostgreSQL for the whole run, with a migrated database for each test site to copy.
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { connectDatabase } from "../platform/database/connection.ts";
import { migrate } from "../platform/database/migrate.ts";
import { startPrivateServer } from "../platform/database/private-server.ts";
import { migrateJobs } from "../platform/jobs/runner.ts";
import { createLog } from "../platform/log.ts";
import { skipDiskSyncs } from "./disk-syncs.ts";

export default async function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "versus-test-"));
  chmodSync(scratch, 0o755);
  const log = createLog("error");
  // Each worker may be running two sites.
  const server = await startPrivateServer(scratch, log, { processes: 6 });
  const tearDown = async () => {
    await server.stop();
    rmSync(scratch, { recursive: true, force: true });
  };

  try {
    const admin = new pg.Client(server.url);
    await admin.connect();
    await skipDiskSyncs(admin);
    await admin.query("create database migrated").finally(() => admin.end());
    const { db, pool } = await connectDatabase(server.url.replace("/postgres?", "/migrated?"), log);
    await migrateJobs(pool, log)
      .then(() => migrate(db))
      .finally(() => pool.end());
  } catch (error) {
    await tearDown();
    throw error;
  }

  provide("databaseUrl", server.url);
  provide("scratch", scratch);
  return tearDown;
}
