import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateIdentity, identityToRecipient } from "age-encryption";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { BACKUP_LIMITS } from "../../../../contract/backups.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { inspectBackup } from "../../../platform/backup/restore.ts";
import { folderShelf } from "../../../platform/backup/shelf.ts";
import { readClock } from "../../../platform/database/index.ts";
import { refusal, scratchPath, useSite } from "../../../testing/index.ts";
import { nameBackup } from "./catalogue.ts";

const identity = await generateIdentity();
const site = useSite({
  env: { BACKUP_AGE_RECIPIENT: await identityToRecipient(identity), MIN_FREE_DISK_MB: "0" },
});
let [admin, other, folder] = [];

beforeAll(async () => {
  [admin, other] = [await site.user({ role: "admin" }), await site.user({ role: "admin" })];
  folder = join(site.platform.folder.path, "backups");
  await site.video(admin);
});

const names = async () => (await admin.get("/api/admin/backups")).map(({ name }) => name);
const standing = async () => (await admin.get("/api/admin/readiness")).find(({ name }) => name === "backup");
const warnings = async () => (await admin.get("/api/notifications")).filter(({ kind }) => kind === "backups");
const logged = async (action) =>
  site.db.selectFrom("auditLog").select("detail").where("actionCode", "=", action).execute();

function change(settings) {
  const before = { ...site.platform.settings };
  Object.assign(site.platform.settings, settings);
  onTestFinished(() => void Object.assign(site.platform.settings, before));
}

async function shelve(daysAgo) {
  const name = nameBackup(new Date((await readClock(site.db)) - daysAgo * DAY_SECONDS * 1000), false);
  await folderShelf(site.platform.folder).write(name, [Buffer.from("an earlier backup")]);
  return name;
}

test("a new site waits for the night", async () => {
  await site.runJob("backups:tend");
  expect([await names(), (await standing()).ok, await warnings()]).toEqual([[], false, []]);
});

test("with no room nothing is written, the last good one outlives its days, and admins hear once", async () => {
  const before = [await shelve(1), await shelve(2)];
  change({ MIN_FREE_DISK_MB: 100_000_000 });
  await admin.post("/api/admin/backups");
  await site.drainJobs();
  expect(await names()).toEqual(before);
  expect(await standing()).toMatchObject({ ok: false, advice: expect.stringContaining("didn't fit") });

  await site.moveClockOnly(9 * DAY_SECONDS);
  await site.runJob("backups:tend");
  expect(await names()).toEqual([before[0]]);
  expect(await warnings()).toMatchObject([{ path: "/admin/backups", detail: "The last one failed." }]);
});

test("the next night makes one, which presses don't repeat, and clears what is stale", async () => {
  await site.moveClockOnly(DAY_SECONDS + 3_600);
  const recent = await shelve(6);
  writeFileSync(join(folder, "by-hand.backup"), "the operator's own");
  writeFileSync(join(folder, `${recent}.by-00000000-1-00000000.partial`), "left by a power cut");
  const night = site.runJob("backups:tend");
  await expect
    .poll(() => admin.get("/api/admin/backups/status"))
    .toMatchObject({ isRunning: true, fault: null });
  await Promise.all([admin, other].map((each) => each.post("/api/admin/backups")));
  await night;
  await site.runJob("backups:tend");
  const [newest] = await names();
  expect(readdirSync(folder)).toEqual(["by-hand.backup", recent, newest]);
  expect(await logged("backup_started")).toHaveLength(1);
  expect([(await standing()).ok, await warnings()]).toEqual([true, []]);

  await admin.delete(`/api/admin/backups/${recent}`);
  expect([await names(), await logged("backup_deleted")]).toEqual([[newest], [{ detail: recent }]]);
});

test("a download takes a fresh login, is on record, and opens only whole and with the key", async () => {
  const [name] = await names();
  const path = `/api/admin/backups/${name}`;
  expect(await refusal(admin.send("POST", `${path}/pass`))).toBe("409 sign_in_again");
  await site.db
    .updateTable("sessions")
    .set({ confirmedAt: await readClock(site.db) })
    .execute();
  const { pass } = await admin.post(`${path}/pass`);
  expect(await logged("backup_downloaded")).toEqual([{ detail: name }]);
  expect(await refusal(other.send("GET", `${path}/file?pass=${pass}`))).toBe("403 dead_pass");
  const bytes = await admin.get(`${path}/file?pass=${pass}`);

  const file = scratchPath("downloaded");
  writeFileSync(file, bytes);
  expect(await inspectBackup(file, [identity])).toMatchObject({ format: 1, fileCount: 1 });
  await expect(inspectBackup(file)).rejects.toThrow("--identity");
  await expect(inspectBackup(file, [await generateIdentity()])).rejects.toThrow("another key");
  writeFileSync(file, bytes.subarray(0, -1));
  await expect(inspectBackup(file, [identity])).rejects.toThrow("is damaged");

  await site.moveClockOnly(BACKUP_LIMITS.passMinutes * 60 + 1);
  expect(await refusal(admin.send("GET", `${path}/file?pass=${pass}`))).toBe("403 dead_pass");
  expect(await refusal(admin.send("DELETE", "/api/admin/backups/..%2Fsite.json"))).toBe("404 not_found");
});

test("a backup whose every try was killed shows as failed, and a gap as old", async () => {
  await site.moveClockOnly(3 * DAY_SECONDS);
  const state = site.db.updateTable("backupState").set({ startedAt: await readClock(site.db) });
  await state.execute();
  await site.runJob("backups:tend");
  expect(await warnings()).toMatchObject([{ detail: expect.stringContaining("two days") }]);

  await state.set({ fault: "unfinished" }).execute();
  expect(await admin.get("/api/admin/backups/status")).toMatchObject({
    isRunning: false,
    isOld: true,
    fault: expect.stringContaining("cut short"),
  });
});

test("nothing is made while nightly backups are off", async () => {
  change({ BACKUP_NIGHTLY: "off" });
  const before = await names();
  await site.moveClockOnly(2 * DAY_SECONDS);
  await site.runJob("backups:tend");
  expect(await names()).toEqual(before);
});
