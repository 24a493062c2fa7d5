import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { SHARES } from "../../../contract/budgets.ts";
import { MEDIA_LIMITS } from "../../../contract/media.ts";
import { MEGABYTE } from "../../../contract/units.ts";
import { generate, generateClip, refusal, useSite } from "../../testing/index.ts";
import { inspectFile, releaseReservation, roomLeft, setReservation, storeOriginal } from "./index.ts";
import { emptyFolder, saved } from "./testing/inspect.ts";

const site = useSite({ env: { MEDIA_QUOTA_MB: "1", MIN_FREE_DISK_MB: "10", LOG_LEVEL: "silent" } });

/** Leaves this much above the floor. */
function leaveOnDisk(bytes) {
  const disk = vi.spyOn(site.platform.storage, "freeBytes").mockResolvedValue(10 * MEGABYTE + bytes);
  onTestFinished(() => disk.mockRestore());
  return disk;
}

test("a reservation takes from the quota and the disk until it is released or expires", async () => {
  const { db } = site.platform;
  const { id: ownerId } = await site.user();
  const left = () => roomLeft(site.platform, db, ownerId);
  leaveOnDisk(5_000);
  await setReservation(db, "coming", { ownerId, bytes: 1, seconds: 60 });
  await setReservation(db, "coming", { ownerId, bytes: 1_000, seconds: 60 });
  await setReservation(db, "written", { ownerId, bytes: 200, seconds: 60, onDisk: true });
  await setReservation(db, "nobody's", { ownerId: null, bytes: 30, seconds: 60 });
  expect(await left()).toEqual({ quotaBytes: MEGABYTE - 1_200, diskBytes: 3_970 });
  await releaseReservation(db, "coming");
  expect(await left()).toEqual({ quotaBytes: MEGABYTE - 200, diskBytes: 4_970 });
  await site.moveClock(61);
  expect(await left()).toEqual({ quotaBytes: MEGABYTE, diskBytes: 5_000 });
});

const TUS = { "tus-resumable": "1.0.0" };
const CHUNK = { ...TUS, "upload-offset": "0", "content-type": "application/offset+octet-stream" };
const FORM = { "content-type": "multipart/form-data; boundary=x" };
const FORM_START = '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n';

const usedBy = async (user) => (await user.get("/api/media/usage")).usedBytes;
const statusOf = async (user, id) => (await user.get(`/api/media/${id}`)).status;
const reservations = () =>
  site.db.selectFrom("reservations").selectAll().where("use", "like", "work:%").execute();
const fill = ({ id }, bytes) =>
  setReservation(site.db, `fill:${id}`, { ownerId: id, bytes, seconds: 3600, onDisk: true });

async function beginResumable(user, bytes) {
  const { headers } = await user.send("POST", "/api/uploads", undefined, { ...TUS, "upload-length": bytes });
  return headers.get("location");
}

/** Sends the start of a body, and then nothing. */
function stall(user, method, path, headers) {
  const sending = request(site.url + path, {
    method,
    headers: { ...headers, cookie: user.cookie, "content-length": 700_000 },
  });
  sending.on("error", () => {}).write(FORM_START);
  onTestFinished(() => sending.destroy());
  return sending;
}

/** Leaves only these programs on the PATH, until the returned function is called. */
function keepPrograms(...names) {
  const folder = emptyFolder();
  for (const name of ["nice", ...names]) {
    symlinkSync(execFileSync("which", [name], { encoding: "utf8" }).trim(), `${folder}/${name}`);
  }
  vi.stubEnv("PATH", folder);
  onTestFinished(() => vi.unstubAllEnvs());
  return () => vi.unstubAllEnvs();
}

test("a form takes its room from its first byte, and gives it back when it breaks off", async () => {
  const [ana, ben] = await site.users(2);
  leaveOnDisk(MEGABYTE);
  const sending = stall(ana, "POST", "/api/media", FORM);
  await expect.poll(() => usedBy(ana)).toBe(700_000);
  const file = saved(Buffer.alloc(400_000));
  expect(await refusal(ana.sendFile(file))).toBe("413 over_quota");
  expect(await refusal(ben.sendFile(file))).toBe("503 disk_full");
  sending.destroy();
  await expect.poll(() => usedBy(ana)).toBe(0);
});

test("one account's stalled forms take a few slots of their own, and hold up none of its writes", async () => {
  const ana = await site.user();
  const path = `/api/media/${await site.video(ana)}/captions/en`;
  const stalled = Array.from({ length: SHARES.account.running + 2 }, () => stall(ana, "PUT", path, FORM));
  await expect.poll(reservations).toHaveLength(SHARES.account.running);
  await ana.post("/api/posts", { content: "Hello" });
  expect(await reservations()).toHaveLength(SHARES.account.running);
  for (const sending of stalled.reverse()) sending.destroy();
  await ana.patch(path.replace("/captions/en", ""), { altText: "Free again" });
  await expect.poll(reservations).toEqual([]);
});

test("a form that names no length stops at the quota", async () => {
  const ana = await site.user();
  await fill(ana, MEGABYTE - 1_000);
  const sending = request(`${site.url}/api/media`, {
    method: "POST",
    headers: { ...FORM, cookie: ana.cookie },
  });
  Readable.from([FORM_START, "a".repeat(2_000), "\r\n--x--\r\n"]).pipe(sending);
  const [reply] = await once(sending, "response");
  expect(JSON.parse((await reply.toArray()).join(""))).toMatchObject({ code: "over_quota" });
});

test.each([
  ["a form", async () => ["POST", "/api/media", FORM]],
  ["captions", async (user) => ["PUT", `/api/media/${await site.video(user)}/captions/en`, FORM]],
  ["a resumable upload", async (user) => ["PATCH", await beginResumable(user, 700_000), CHUNK]],
])("a sender who stalls in %s is cut off", async (_what, prepare) => {
  const ana = await site.user();
  const call = await prepare(ana);
  const intervals = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => intervals.mockRestore());
  const sending = stall(ana, ...call);
  await expect.poll(reservations).toHaveLength(1);
  const checkNow = () => {
    for (const [check, ms] of intervals.mock.calls) if (ms === MEDIA_LIMITS.stallSeconds * 1000) check();
    return sending.destroyed;
  };
  await expect.poll(checkNow).toBe(true);
  await expect.poll(reservations).toEqual([]);
});

test("what an upload will grow into counts from when it is accepted", async () => {
  const ana = await site.user();
  const thin = await generate("thin.flac", "-f lavfi -i anullsrc=r=8000:cl=mono:d=60");
  const bytes = readFileSync(thin);
  const resumable = await beginResumable(ana, bytes.length);
  // Too little to convert it, so it stays as it came.
  leaveOnDisk(MEGABYTE);
  const { body: first } = await ana.sendFile(thin);
  expect(await refusal(ana.sendFile(thin))).toBe("413 over_quota");
  expect(await refusal(ana.send("PATCH", resumable, bytes, CHUNK))).toBe("413 over_quota");

  await ana.delete(`/api/media/${first.id}`);
  const { headers } = await ana.send("HEAD", resumable, undefined, TUS);
  await ana.delete(`/api/media/${headers.get("media-id")}`);
});

test("covers, captions and trims are held to the quota, and a further rendition waits for room", async () => {
  const ana = await site.user();
  const path = await generate("a.mp4", "-f lavfi -i color=red:640x480:d=1 -pix_fmt yuv420p");
  await fill(ana, MEGABYTE - 50_000);
  const { id } = await ana.upload(path);
  await site.drainJobs();
  const at = `/api/media/${id}`;
  expect((await ana.get(at)).renditions).toHaveLength(1);

  await fill(ana, MEGABYTE);
  const captions = new FormData();
  captions.set("file", new Blob(["0:00 --> 0:01\nHello"]), "a.srt");
  expect(await refusal(ana.send("PUT", `${at}/captions/en`, captions))).toBe("413 over_quota");
  expect(await refusal(ana.send("PATCH", at, { coverSeconds: 0 }))).toBe("413 over_quota");
  expect(await refusal(ana.send("POST", `${at}/trim`, { startSeconds: 0, endSeconds: 1 }))).toBe(
    "413 over_quota",
  );

  await fill(ana, 0);
  await site.moveClock(601);
  expect((await ana.get(at)).renditions).toHaveLength(2);
});

test("the list shows what takes room, and deleting a post frees its upload's at once", async () => {
  const [ana, ben] = await site.users(2);
  const [posted, spare] = [await ana.upload(await generateClip()), await site.video(ana)];
  await site.drainJobs();
  const post = await ana.post("/api/posts", { content: "Old", mediaId: posted.id });
  const list = await ana.get("/api/media");
  expect(list).toMatchObject([
    { media: { id: posted.id }, uses: [`post:${post.id}`] },
    { media: { id: spare }, uses: [] },
  ]);
  expect(await ana.get("/api/media?limit=1&offset=1")).toEqual([list[1]]);
  expect(await usedBy(ana)).toBe(list[0].bytes + list[1].bytes);
  expect(await ben.get("/api/media")).toEqual([]);

  await ana.delete(`/api/posts/${post.id}`);
  expect(await usedBy(ana)).toBe(list[1].bytes);
  // It stays, to be used again, until its room is wanted.
  await beginResumable(ana, 1);
  expect(await statusOf(ana, posted.id)).toBe("ready");
  const rest = MEGABYTE - (await usedBy(ana));
  await beginResumable(ana, rest);
  expect(await ana.get("/api/uploads")).toMatchObject([{ bytes: 1 }, { bytes: rest }]);
  await site.drainJobs();
  expect(await site.platform.storage.size(`media/${posted.id}/original`)).toBeNull();
});

test("an accepted clip waits out a low disk, however long that lasts", async () => {
  const ana = await site.user();
  const bytes = readFileSync(await generateClip());
  const path = await beginResumable(ana, bytes.length);
  const disk = leaveOnDisk(1);
  const id = (await ana.send("PATCH", path, bytes, CHUNK)).headers.get("media-id");
  for (let wait = 0; wait < 8; wait++) await site.moveClock(31);
  expect(await statusOf(ana, id)).toBe("processing");
  disk.mockRestore();
  await site.moveClock(31);
  expect(await statusOf(ana, id)).toBe("ready");
});

test("without ffprobe uploads get 503, and without ffmpeg they wait", async () => {
  const ana = await site.user();
  const clip = await generateClip();
  const bytes = readFileSync(clip);
  const path = await beginResumable(ana, bytes.length);
  let mend = keepPrograms();
  expect(await refusal(ana.sendFile(clip))).toBe("503 cannot_convert");
  expect(await refusal(ana.send("PATCH", path, bytes, CHUNK))).toBe("503 cannot_convert");
  mend();

  mend = keepPrograms("ffprobe");
  const id = (await ana.send("HEAD", path, undefined, TUS)).headers.get("media-id");
  for (let wait = 0; wait < 8; wait++) await site.moveClock(31);
  expect(await statusOf(ana, id)).toBe("processing");
  mend();
  await site.moveClock(31);
  expect(await statusOf(ana, id)).toBe("ready");
});

test("a file that was stored and never accepted, as after a crash, is swept", async () => {
  const arrival = await inspectFile(saved(readFileSync(await generateClip())));
  const { mediaId } = await storeOriginal(site.platform, arrival);
  const size = () => site.platform.storage.size(`media/${mediaId}/original`);
  await site.runJob("media:sweep");
  expect(await size()).toBe(arrival.bytes);
  await site.moveClock(3601);
  await site.runJob("media:sweep");
  expect(await size()).toBeNull();
});
