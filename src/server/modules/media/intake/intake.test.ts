import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { generate, generateClip, refusal, TestSite, useSite } from "../../../testing/index.ts";
import { saved } from "../testing/inspect.ts";

const site = useSite({ env: { MEDIA_QUOTA_MB: "1" } });
const TUS = { "tus-resumable": "1.0.0" };
const chunkAt = (offset) => ({
  ...TUS,
  "upload-offset": offset,
  "content-type": "application/offset+octet-stream",
});

const clip = readFileSync(await generateClip());

const create = (user, length) =>
  user.send("POST", "/api/uploads", undefined, { ...TUS, "upload-length": length });
const begin = async (user, length) => (await create(user, length)).headers.get("location");
const head = async (user, path) =>
  Object.fromEntries((await user.send("HEAD", path, undefined, TUS)).headers);

test("an upload outlives a dropped connection, moves to another process, and becomes media once", async () => {
  const twin = await new TestSite().start({ twinOf: site });
  onTestFinished(() => twin.stop());
  const [owner, other] = await site.users(2);
  const path = await begin(owner, clip.length);
  expect(path).toMatch(/^\/api\/uploads\//);

  const headers = { ...chunkAt(0), cookie: owner.cookie, "content-length": clip.length };
  const dropped = request(site.url + path, { method: "PATCH", headers });
  dropped.write(clip.subarray(0, 3000));
  await expect.poll(() => head(owner, twin.url + path)).toMatchObject({ "upload-offset": "3000" });
  await once(dropped.destroy(), "error");

  expect(await refusal(other.send("PATCH", path, clip.subarray(3000), chunkAt(3000)))).toBe("404 not_found");
  expect(await refusal(owner.send("PATCH", path, clip.subarray(0, 9), chunkAt(0)))).toBe("409 wrong_offset");
  expect((await owner.send("GET", path)).status).toBe(404);
  const last = await owner.send("PATCH", twin.url + path, clip.subarray(3000), chunkAt(3000));
  const id = last.headers.get("media-id");
  expect(await head(owner, path)).toMatchObject({ "media-id": id, "upload-offset": String(clip.length) });
  expect(await refusal(owner.send("DELETE", path, undefined, TUS))).toBe("409 upload_finished");
  await site.drainJobs();
  expect(await owner.get(`/api/media/${id}`)).toMatchObject({ status: "ready" });
});

test("HEAD finishes an upload whose last PATCH failed after its bytes were saved", async () => {
  const owner = await site.user();
  const path = await begin(owner, clip.length);
  const full = Object.assign(new Error("full"), { code: "ENOSPC" });
  vi.spyOn(site.platform.storage, "put").mockRejectedValueOnce(full);
  expect(await refusal(owner.send("PATCH", path, clip, chunkAt(0)))).toBe("503 disk_full");
  const [first, second] = await Promise.all([head(owner, path), head(owner, path)]);
  expect(first["media-id"]).toMatch(/^\d+$/);
  expect(second["media-id"]).toBe(first["media-id"]);
});

test("unfinished uploads hold quota until they are cancelled or swept", async () => {
  const owner = await site.user();
  const path = await begin(owner, 700_000);
  expect(await owner.get("/api/media/usage")).toEqual({ usedBytes: 700_000, quotaBytes: 1024 * 1024 });
  expect(await refusal(create(owner, 700_000))).toBe("413 over_quota");
  expect(await refusal(owner.sendFile(saved(Buffer.alloc(700_000))))).toBe("413 over_quota");
  await owner.send("DELETE", path, undefined, TUS);
  expect((await create(owner, 700_000)).status).toBe(201);
  await site.moveClock(49 * 3600);
  await site.runJob("media:sweep");
  expect(await owner.get("/api/media/usage")).toMatchObject({ usedBytes: 0 });
});

test("a nearly full disk refuses uploads", async () => {
  const owner = await site.user();
  const disk = vi.spyOn(site.platform.storage, "freeBytes").mockResolvedValue(5e6);
  onTestFinished(() => disk.mockRestore());
  expect(await refusal(create(owner, 10))).toBe("503 disk_full");
  expect(await refusal(owner.sendFile(saved(clip)))).toBe("503 disk_full");
});

const dot = () => sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } });

async function hugeJpeg() {
  const bytes = await dot().jpeg().toBuffer();
  bytes.writeUInt32BE(0x7000_7000, bytes.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  return bytes;
}

async function halfOf(name, args) {
  const bytes = readFileSync(await generate(name, `-f lavfi -i testsrc2=90x160:d=2 ${args}`));
  return bytes.subarray(0, bytes.length / 2);
}

test.each([
  ["an empty file", () => "", "400 empty_file"],
  ["text", () => "not a video", "415 wrong_type"],
  ["SVG", () => '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>', "415 wrong_type"],
  ["TIFF", () => dot().tiff().toBuffer(), "415 wrong_type"],
  ["a playlist", () => `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${saved(clip)}\n`, "415 wrong_type"],
  ["a concat list", () => "ffconcat version 1.0\nfile upload\n", "415 wrong_type"],
  ["a photo of 800 megapixels", hugeJpeg, "413 too_large"],
  ["an MP4 that lost its index", () => halfOf("a.mp4", "-g 9"), "400 damaged_file"],
  ["half of a faststart MP4", () => halfOf("a.mp4", "-movflags +faststart"), "400 damaged_file"],
  ["half of an MKV", () => halfOf("a.mkv", "-g 9"), "400 damaged_file"],
])("%s is refused before any heavy work", async (_what, make, answer) => {
  const owner = await site.user();
  expect(await refusal(owner.sendFile(saved(await make()), "clip.mp4"))).toBe(answer);
});
