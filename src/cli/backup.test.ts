import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { sql } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { packArchive, readArchive, writeWhole } from "../server/platform/backup/archive.ts";
import { whileFilesStay } from "../server/platform/backup/removals.ts";
import { inspectBackup } from "../server/platform/backup/restore.ts";
import { takeBackup } from "../server/platform/backup/take.ts";
import { connectDatabase } from "../server/platform/database/connection.ts";
import { knownMigrations } from "../server/platform/database/migrate.ts";
import { openPlatform } from "../server/platform/platform.ts";
import { scratchDatabase, scratchPath, useSite } from "../server/testing/index.ts";
import { serve, versus } from "./testing/command.ts";

const site = useSite();
const backupFile = scratchPath("site.backup");
let [ana, post, posterKey] = [];

beforeAll(async () => {
  ana = await site.user();
  const mediaId = await site.video(ana);
  post = await ana.post("/api/posts", { content: "Mine ❤", mood: "happy", mediaId, mediaType: "video" });
  for await (const key of site.platform.storage.list()) posterKey = key;
  await takeBackup(site.platform, backupFile);
});

async function withChangedHeader(change) {
  const file = scratchPath("changed.backup");
  for await (const { name, content } of readArchive(backupFile)) {
    const header = { ...JSON.parse(await text(content)), ...change };
    await writeWhole(
      file,
      packArchive((archive) => archive.addText(name, JSON.stringify(header))),
    );
    return file;
  }
}

test("a site moves to a private database and on to an outside one, with its logins, files and keys", async () => {
  const [first, second, moved] = [scratchPath("first"), scratchPath("second"), scratchPath("moved.backup")];
  expect(await versus(["restore", backupFile, "--data", first])).toMatchObject({ status: 0, stderr: "" });
  expect((await versus(["restore", backupFile, "--data", first])).stderr).toContain("is not empty");
  expect(await versus(["backup", moved, "--data", first])).toMatchObject({ status: 0, stderr: "" });
  expect(statSync(moved).mode & 0o077).toBe(0);

  const inUse = { DATABASE_URL: site.platform.databaseUrl };
  expect((await versus(["restore", moved, "--data", second], inUse)).stderr).toContain("already has tables");
  expect(readdirSync(second)).toEqual([]);

  const outside = { DATABASE_URL: await scratchDatabase({ empty: true }) };
  expect((await versus(["restore", moved, "--data", second], outside)).status).toBe(0);
  const original = readFileSync(join(site.platform.folder.path, "files", posterKey));
  expect(readFileSync(join(second, "files", posterKey))).toEqual(original);

  // A process with a folder of its own takes the site's secret from the database.
  const copy = await serve(scratchPath("third"), outside);
  const anaAgain = Object.assign(copy.guest(), { cookies: ana.cookies });
  expect((await anaAgain.get("/api/me")).id).toBe(ana.id);
  expect((await anaAgain.get(`/api/posts/${post.id}`)).content).toBe("Mine ❤");
});

test("one changed or missing byte, anywhere, is refused before anything is written", async () => {
  const whole = readFileSync(backupFile);
  const file = scratchPath("damaged.backup");
  const anywhere = fc.oneof(
    fc.nat(whole.length - 1),
    fc.integer({ min: whole.length - 100, max: whole.length - 1 }),
  );
  const property = fc.asyncProperty(anywhere, fc.boolean(), async (position, isCut) => {
    const damaged = Buffer.from(isCut ? whole.subarray(0, position) : whole);
    if (!isCut) damaged[position] ^= 1;
    writeFileSync(file, damaged);
    await expect(inspectBackup(file)).rejects.toThrow(/is damaged|cut short/);
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });

  const data = scratchPath("data");
  expect((await versus(["restore", file, "--data", data])).status).toBe(1);
  expect(existsSync(data)).toBe(false);
});

test("a backup from a newer release is refused", async () => {
  await expect(inspectBackup(await withChangedHeader({}))).resolves.toMatchObject({ fileCount: 1 });
  for (const change of [{ migrations: ["9999-later"] }, { format: 2 }]) {
    await expect(inspectBackup(await withChangedHeader(change))).rejects.toThrow("newer release");
  }
});

test("a backup that fails leaves the earlier one as it was", async () => {
  const before = readFileSync(backupFile);
  const databaseUrl = site.platform.databaseUrl.replace("/site_", "/missing_");
  await expect(takeBackup({ ...site.platform, databaseUrl }, backupFile)).rejects.toThrow("pg_dump failed");
  expect(readFileSync(backupFile).equals(before)).toBe(true);
  await expect(takeBackup(site.platform, join(scratchPath("nowhere"), "x"))).rejects.toThrow("ENOENT");
});

test("a file that is removed during a backup stays until the backup ends", async () => {
  const { storage } = site.platform;
  await site.db.connection().execute((connection) =>
    whileFilesStay(connection, async () => {
      await storage.remove(posterKey);
      await site.moveClock(61);
      expect(await storage.size(posterKey)).toBeGreaterThan(0);
    }),
  );
  await site.moveClock(61);
  expect(await storage.size(posterKey)).toBeNull();
});

test("the private database is saved before a migration, and one from a newer release is not opened", async () => {
  const { settings, folder, log, publicUrl } = site.platform;
  const options = { settings, folder, log, publicUrl, databaseUrl: await scratchDatabase() };
  const { db, pool } = await connectDatabase(options.databaseUrl, log);
  const last = (await knownMigrations()).at(-1);

  await sql`update kysely_migration set name = '9999-later' where name = ${last}`.execute(db);
  await expect(openPlatform(options)).rejects.toThrow("newer release");

  await sql`delete from kysely_migration where name = '9999-later'`.execute(db);
  await pool.end();
  // Whether the migration can run a second time is beside the point.
  await openPlatform(options).then((platform) => platform.close(), String);
  const saved = await inspectBackup(join(folder.path, "backups", `before-${last}.backup`));
  expect(saved).toMatchObject({ fileCount: null, migrations: (await knownMigrations()).slice(0, -1) });
});
