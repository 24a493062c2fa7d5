// Commands that are killed, run out of room, lose their database or lack the site's settings.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { takeBackup } from "../server/platform/backup/take.ts";
import { PROCESS_MARK } from "../server/platform/leftovers.ts";
import { processStartTime } from "../server/platform/processes.ts";
import { freePort, scratchPath, useSite } from "../server/testing/index.ts";
import { launch, postgresPid, serve, versus } from "./testing/command.ts";

const site = useSite();
const [seed, data, backups] = ["seed.backup", "data", "backups"].map((name) => scratchPath(name));
const backup = ["backup", join(backups, "site.backup"), "--data", data];
const patiently = { timeout: 40_000 };
const leftovers = () => [...readdirSync(backups), ...readdirSync(join(data, "scratch"))];

beforeAll(async () => {
  await site.video(await site.user());
  await takeBackup(site.platform, seed);
  mkdirSync(backups);
});

async function expectOneSentence(ended, words) {
  const { status, stderr } = await ended;
  expect(stderr).toMatch(/^.+\.\n$/);
  expect(stderr).toContain(words);
  expect(status).not.toBe(0);
}

/** A backup with its dump written, which waits on a stored file that is a pipe. `letGo` lets it go on. */
async function stalledBackup() {
  const [pipe, other] = ["a-pipe", "b-pipe"].map((name) => join(data, "files", name));
  execFileSync("mkfifo", [pipe, other]);
  const command = launch(backup);
  // Opening a pipe waits for its reader.
  await (await open(pipe, "w")).close();
  async function letGo() {
    await (await open(other, "r+")).close();
    for (const path of [pipe, other]) rmSync(path);
  }
  return { ...command, letGo };
}

test("a restore that is killed stops its database, and can be run again", async () => {
  const restore = launch(["restore", seed, "--data", data]);
  await expect.poll(() => existsSync(join(data, "files", "media")), { ...patiently, interval: 5 }).toBe(true);
  const postgres = postgresPid(data);
  await restore.stop("SIGKILL");
  await expect.poll(() => processStartTime(postgres), patiently).toBeNull();
  expect(await versus(["restore", seed, "--data", data])).toMatchObject({ status: 0, stderr: "" });
});

test.each(["SIGTERM", "SIGKILL"])("a backup that gets %s leaves no file and no database", async (signal) => {
  const { stop, letGo } = await stalledBackup();
  const postgres = postgresPid(data);
  expect(leftovers()).toHaveLength(2);
  const stopped = stop(signal);
  await expect.poll(() => [leftovers(), processStartTime(postgres)], patiently).toEqual([[], null]);
  await letGo();
  await stopped;
});

test("a backup that runs out of room says so in a sentence", async () => {
  const large = join(data, "files", "large");
  writeFileSync(large, Buffer.alloc(40_000_000));
  await expectOneSentence(
    launch(backup, {}, ["sh", "-c", 'ulimit -f 68000 && exec "$@"', "-"]).ended,
    "EFBIG",
  );
  rmSync(large);
  expect(leftovers()).toEqual([]);
});

test("a start sweeps old backups and dead processes' work, and a stop during a backup fails it with a sentence", async () => {
  const kept = join(data, "backups");
  mkdirSync(kept, { recursive: true });
  for (const days of [29, 31]) {
    const [file, time] = [join(kept, `before-00${days}.backup`), new Date(Date.now() - days * 86_400_000)];
    writeFileSync(file, "");
    utimesSync(file, time, time);
  }
  // As after a power cut: the same mark as a running process's, but with another start time.
  const deadMark = PROCESS_MARK.replace(/\w+$/, "00000000");
  writeFileSync(join(kept, `before-0032.backup.${deadMark}.partial`), "");
  for (const mark of [deadMark, PROCESS_MARK]) mkdirSync(join(data, "scratch", mark));
  const running = await serve(data);
  expect(leftovers()).toEqual([PROCESS_MARK]);
  rmSync(join(data, "scratch", PROCESS_MARK), { recursive: true });
  expect(readdirSync(kept)).toEqual(["before-0029.backup"]);

  const { ended, letGo } = await stalledBackup();
  await running.stop();
  await letGo();
  await expectOneSentence(ended, "the database went away");
  expect(leftovers()).toEqual([]);
});

test("a backup that would lack a file fails, unless told that it is lost", async () => {
  rmSync(join(data, "files", "media"), { recursive: true });
  await expectOneSentence(versus(backup), "lacks 1 of the 1 files that the database names");
  expect(leftovers()).toEqual([]);
  expect((await versus([...backup, "--allow-missing-files"])).status).toBe(0);
});

test("a command refuses settings other than the site's, and reads those in its data folder", async () => {
  const bucket = {
    ...{ S3_ENDPOINT: `http://127.0.0.1:${await freePort()}`, S3_BUCKET: "clips" },
    ...{ S3_ACCESS_KEY_ID: "key", S3_SECRET_ACCESS_KEY: "secret" },
  };
  await serve(data, bucket);
  await expectOneSentence(versus(backup), "last ran with the private database and the bucket clips");
  const lines = Object.entries(bucket).map((setting) => setting.join("="));
  writeFileSync(join(data, ".env"), lines.join("\n"));
  expect((await versus(["verify", "--data", data])).status).toBe(0);
  await expectOneSentence(versus(backup), "bucket");
});
