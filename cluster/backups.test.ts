// The site's own backups, where its processes share no disk.
import { randomBytes } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { generateIdentity, identityToRecipient } from "age-encryption";
import { sql } from "kysely";
import { afterAll, beforeAll, expect, test } from "vitest";
import { backupBucketSettings } from "../src/server/platform/backup/bucket-shelf.ts";
import { openShelf } from "../src/server/platform/backup/shelf.ts";
import { parseSettings } from "../src/server/platform/settings.ts";
import { Bucket } from "../src/server/platform/storage/bucket.ts";
import { Client, refusal } from "../src/server/testing/client.ts";
import { Cluster } from "./lib/cluster.ts";
import { addClip, addPeople } from "./lib/people.ts";

const cluster = new Cluster();
const identity = await generateIdentity();
let [site, person, settings] = [];

beforeAll(async () => {
  await cluster.start();
  await Promise.all(["backups", "restored"].map((name) => cluster.createBucket(name)));
  site = await cluster.open();
  [person] = await addPeople(site, 1);
  await site.db.updateTable("users").set({ role: "admin" }).where("id", "=", person.id).execute();
  const bucket = Object.entries(cluster.settings).filter(([name]) => name.startsWith("S3_"));
  settings = {
    ...cluster.settings,
    ...Object.fromEntries(bucket.map(([name, value]) => [`BACKUP_${name}`, value])),
    BACKUP_S3_BUCKET: "backups",
    BACKUP_AGE_RECIPIENT: await identityToRecipient(identity),
  };
});
afterAll(() => cluster.stop());

function adminOn(node) {
  const client = new Client(node.url);
  client.keepCookie(person.cookie);
  return client;
}

test("with media in a bucket, backups ask for one too", async () => {
  const node = await cluster.web("bare");
  expect(await refusal(adminOn(node).send("POST", "/api/admin/backups"))).toBe("503 needs_bucket");
  await node.stop();
});

test("one that is cut short leaves no object, and no parts", async () => {
  const parsed = parseSettings(settings, { demo: false });
  const shelf = openShelf({ ...site, settings: parsed });
  async function* failing() {
    yield Buffer.alloc(65 * 1024 * 1024);
    throw new Error("cut short");
  }
  await expect(shelf.write("half", failing())).rejects.toThrow("cut short");
  const bucket = new Bucket(backupBucketSettings(parsed));
  const { Uploads = [] } = await bucket.call((s3, at) => s3.listMultipartUploads(at));
  expect([await shelf.size("half"), Uploads]).toEqual([null, []]);
});

test("a worker that is killed makes it again, in parts and encrypted, and it restores with the key", async () => {
  const large = randomBytes(65 * 1024 * 1024);
  await addClip(site, person);
  await site.storage.withScratch((scratch) => {
    writeFileSync(join(scratch, "large"), large);
    return site.storage.put("extra/large", join(scratch, "large"));
  });
  const [web, worker] = await Promise.all([
    cluster.web("web", undefined, settings),
    cluster.worker("worker", settings),
  ]);
  const admin = adminOn(web);
  await admin.post("/api/admin/backups");
  await expect.poll(() => readdirSync(join(cluster.dataRoot, "worker", "scratch"))).not.toEqual([]);
  await worker.kill();
  expect(await admin.get("/api/admin/backups")).toEqual([]);
  await worker.start();
  const status = () => admin.get("/api/admin/backups/status");
  await expect.poll(status, { timeout: 200_000, interval: 500 }).toMatchObject({ isRunning: false });
  expect(await status()).toMatchObject({ fault: null, place: "bucket" });

  const [{ name }] = await admin.get("/api/admin/backups");
  await site.db.updateTable("sessions").set({ confirmedAt: new Date() }).execute();
  const { pass } = await admin.post(`/api/admin/backups/${name}/pass`);
  const [file, keyFile] = [join(cluster.folder, name), join(cluster.folder, "key.txt")];
  writeFileSync(file, await admin.get(`/api/admin/backups/${name}/file?pass=${pass}`));
  writeFileSync(keyFile, `# A comment, as age-keygen writes\n${identity}\n`);
  await sql`create database restored`.execute(site.db);
  const DATABASE_URL = site.databaseUrl.replace(/postgres$/, "restored");
  const elsewhere = { ...cluster.settings, DATABASE_URL, S3_BUCKET: "restored" };
  expect(await cluster.versus(["restore", file, "--identity", keyFile], elsewhere)).toMatchObject({
    isOk: true,
  });

  const bucket = new Bucket(parseSettings(elsewhere, { demo: false }));
  const { Body } = await bucket.call((s3, at) => s3.getObject({ ...at, Key: "extra/large" }));
  expect((await buffer(Body)).equals(large)).toBe(true);
}, 300_000);
