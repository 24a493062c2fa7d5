import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { LIVE_LIMITS, RECORDING_NOTICES } from "../../../contract/live.ts";
import { word } from "../../../contract/words.ts";
import { now } from "../../platform/database/index.ts";
import { PROGRAMS } from "../../platform/programs/index.ts";
import { freePort, generate, refusal, scratchPath, TestSite, useSite } from "../../testing/index.ts";
import { signAgreement } from "../creators/index.ts";
import { leave, member } from "../privacy/testing/people.ts";
import { overdueReason } from "./deadlines.ts";
import { recordingState } from "./recording-room.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });
const read = (client, { id }) => client.get(`/api/live/${id}`);
const sendOffer = (client, path) =>
  client.send("POST", path, Buffer.from("v=0"), { "content-type": "application/sdp" });

/** Broadcasts as OBS does. `ended` settles when it is cut off or turned away. */
function broadcast(url, { size = "160x90", sound = true, quality = "-crf 23" } = {}) {
  const inputs = `-re -f lavfi -i testsrc2=${size}:r=10 ${sound ? "-f lavfi -i sine " : ""}`;
  const args = `-v error ${inputs}-t 60 -c:v libx264 -preset ultrafast ${quality} -g 10 -pix_fmt yuv420p -c:a aac -f flv`;
  const encoder = spawn("ffmpeg", [...args.split(" "), url], { stdio: "ignore" });
  onTestFinished(() => encoder.kill());
  return { ended: once(encoder, "exit") };
}

/** The MediaMTX that this file's site started, which is a child of this process. */
function mediaMtxPid() {
  const folder = join(site.platform.folder.path, "live");
  const processes = execFileSync("ps", ["-Aww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  const [pid] = processes
    .filter((line) => line.includes(folder))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .find(([, parent]) => parent === process.pid);
  return pid;
}

test("without MediaMTX, going live says what to install and the rest runs", async () => {
  const missing = vi.spyOn(PROGRAMS.mediamtx, "find").mockReturnValue(null);
  onTestFinished(() => missing.mockRestore());
  const ana = await site.user();
  expect((await ana.get("/api/live/setup")).obstacle).toContain("MediaMTX");
  expect(await refusal(ana.send("POST", "/api/live", { title: "Hi" }))).toBe("503 live_not_installed");
  expect(await ana.get("/api/live-videos")).toEqual([]);
});

test("a premium stream needs its ticket, survives a new key, and becomes one replay", async () => {
  const [ana, fan, stranger] = await site.users(3);
  await fan.post(`/api/users/${ana.id}/follow`);
  const premium = { title: "Masterclass", ticketPrice: 500 };
  expect(await refusal(ana.send("POST", "/api/live", premium))).toBe("403 agreement_needed");
  await signAgreement(site.db, ana.id, { influencerName: "Ana" });
  const stream = await ana.post("/api/live", premium);
  const base = `/api/live/${stream.id}`;
  const admin = await site.user({ role: "admin" });
  await admin.post("/api/admin/credits", { userId: fan.id, amount: 500, reason: "For a ticket" });
  await fan.post(`${base}/ticket`, {}, { "idempotency-key": "ticket" });

  const first = broadcast(stream.rtmpUrl);
  await eventually(async () => (await read(fan, stream)).thumbnail).toBeTruthy();
  const { videoUrl, thumbnail, whepUrl } = await read(fan, stream);
  expect(whepUrl).toBeNull();
  for (const url of [videoUrl, thumbnail]) {
    const { status, headers } = await fan.send("GET", url);
    expect([status, headers.get("cache-control")]).toEqual([200, "private, no-store"]);
    expect(await refusal(stranger.send("GET", url))).toBe("403 ticket_needed");
  }
  expect(await refusal(sendOffer(stranger, `${base}/whep`))).toBe("403 ticket_needed");
  expect(await refusal(sendOffer(fan, `${base}/whep`))).toBe("503 use_hls");
  expect(await refusal(ana.send("POST", "/api/live", { title: "Two" }))).toBe("409 already_live");

  const renewed = await ana.post(`${base}/key`);
  await first.ended;
  expect(await refusal(sendOffer(ana, stream.whipUrl))).toBe("403 wrong_key");
  expect(await refusal(sendOffer(ana, renewed.whipUrl))).toBe("400 bad_offer");
  await eventually(() => read(fan, stream)).toMatchObject({ status: "live", onAir: false });

  const second = broadcast(renewed.rtmpUrl, { size: "320x180", sound: false });
  await eventually(async () => (await read(fan, stream)).thumbnail).not.toBe(thumbnail);
  await ana.post(`${base}/end`);
  await second.ended;
  await eventually(() => read(fan, stream)).toMatchObject({ isReplay: true, replay: { width: 320 } });
  const { replay } = await read(fan, stream);
  expect((await fan.send("GET", replay.url)).status).toBe(200);
  expect(await refusal(stranger.send("GET", replay.url))).toBe("403 ticket_needed");
  expect(await refusal(stranger.send("GET", `/api/media/${replay.id}`))).toBe("404 not_found");
  expect(await stranger.get("/api/live-videos")).toMatchObject([
    { isReplay: true, videoUrl: null, replay: null },
  ]);
  expect(await fan.get("/api/notifications")).toMatchObject([{ kind: "stream_started" }]);

  await site.drainJobs();
  const recordings = readdirSync(join(site.platform.folder.path, "live/recordings"), { recursive: true });
  expect(recordings.filter((name) => name.endsWith(".mp4"))).toEqual([]);
  await ana.delete(`${base}/replay`);
  expect(await fan.get("/api/live-videos")).toEqual([]);
});

test("a free stream outlives its media server, respects blocks, and a moderator ends it", async () => {
  const [ana, foe, moderator] = [
    await site.user(),
    await site.user(),
    await site.user({ role: "moderator" }),
  ];
  await ana.post(`/api/users/${foe.id}/block`);
  const stream = await ana.post("/api/live", { title: "Open mic" });
  const base = `/api/live/${stream.id}`;
  const pid = mediaMtxPid();
  process.kill(pid, "SIGKILL");
  await eventually(mediaMtxPid).not.toBe(pid);
  expect((await ana.get("/api/live/setup")).current.rtmpUrl).toBe(stream.rtmpUrl);

  const encoder = broadcast(stream.rtmpUrl);
  const playlist = (client) => client.send("GET", `${base}/hls/index.m3u8`);
  await eventually(async () => (await playlist(site.guest())).headers.get("cache-control")).toContain(
    "public",
  );
  expect(await refusal(playlist(foe))).toBe("404 not_found");
  expect(await foe.get("/api/live-videos")).toEqual([]);
  expect(await refusal((await site.user()).send("POST", `${base}/end`))).toBe("403 not_owner");
  expect(await refusal(moderator.send("POST", `${base}/end`))).toBe("400 reason_required");

  await moderator.post(`${base}/end`, { reason: "Spam" });
  await encoder.ended;
  await site.drainJobs();
  expect(await read(ana, stream)).toMatchObject({ endReason: "moderator", replay: null });
  expect(await ana.get("/api/notifications")).toMatchObject([{ kind: "stream_stopped", detail: "Spam" }]);
});

test("minors can't go live, the hook needs its secret, and a stream that never starts ends", async () => {
  const teen = await site.user({ birthDate: `${new Date().getFullYear() - 15}-01-01` });
  expect((await teen.send("POST", "/api/live", { title: "Hi" })).status).toBe(403);
  const ana = await site.user();
  const stream = await ana.post("/api/live", { title: "Soon" });
  const question = { action: "publish", path: `live/${stream.id}`, query: stream.rtmpUrl.split("?")[1] };
  expect(await refusal(ana.send("POST", "/api/live/hook", question))).toBe("401 wrong_secret");
  await site.moveClock(LIVE_LIMITS.waitingMinutes * 60);
  await eventually(() => read(ana, stream)).toMatchObject({ status: "ended", endReason: "abandoned" });
});

test("an outside MediaMTX, set up as the guide says, carries a stream, and a crowd asks it once", async () => {
  const secret = "s".repeat(24);
  const local = {};
  for (const port of [9997, 9996, 8888, 8889, 1935, 8189]) local[port] = `127.0.0.1:${await freePort()}`;
  const other = await new TestSite().start({
    env: {
      LIVE_API_URL: `http://${local[9997]}`,
      LIVE_HLS_URL: `http://${local[8888]}`,
      LIVE_WEBRTC_URL: `http://${local[8889]}`,
      LIVE_PLAYBACK_URL: `http://${local[9996]}`,
      LIVE_RTMP_URL: `rtmp://${local[1935]}`,
      LIVE_SECRET: secret,
    },
  });
  onTestFinished(() => other.stop());
  const configuration = readFileSync("docs/live.md", "utf8")
    .match(/```yaml\n([^`]+)/)[1]
    .replace(/(?:10\.0\.0\.5)?:(\d{4})$/gm, (_address, port) => local[port])
    .replace("https://mediamtx:SECRET@versus.example.com", other.url.replace("//", `//mediamtx:${secret}@`))
    .replace("live.example.com", "127.0.0.1");
  const folder = scratchPath("mediamtx");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "mediamtx.yml"), configuration);
  const mediaMtx = spawn(PROGRAMS.mediamtx.find(), ["mediamtx.yml"], { cwd: folder, stdio: "ignore" });
  onTestFinished(() => mediaMtx.kill());
  await eventually(() => fetch(`http://${local[8888]}/favicon.ico`)).toBeTruthy();

  const [ana, guest] = [await other.user(), other.guest()];
  const stream = await ana.post("/api/live", { title: "Elsewhere" });
  broadcast(stream.rtmpUrl);
  const hls = `/api/live/${stream.id}/hls`;
  await eventually(() => guest.get(`${hls}/index.m3u8`)).toBeTruthy();
  const variant = String(await guest.get(`${hls}/index.m3u8`)).match(/^\w+\.m3u8/m)[0];
  const nextPart = String(await guest.get(`${hls}/${variant}`)).match(/PRELOAD-HINT.*URI="([^"?]+)/)[1];

  const requests = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => requests.mockRestore());
  await Promise.all(Array.from({ length: 20 }, () => guest.get(`${hls}/${nextPart}`)));
  const upstream = requests.mock.calls.filter(([url]) =>
    String(url).includes(`${local[8888]}/live/${stream.id}/${nextPart}`),
  );
  expect(upstream).toHaveLength(1);

  await ana.post(`/api/live/${stream.id}/end`);
  await eventually(() => read(guest, stream)).toMatchObject({ isReplay: true });
});

test("a drop and a long stream have deadlines", () => {
  const at = (seconds) => new Date(seconds * 1000);
  const live = { onAir: true, createdAt: at(0), startedAt: at(0), offAirAt: null };
  const dropped = { ...live, onAir: false, offAirAt: at(100) };
  expect([129, 130].map((time) => overdueReason(dropped, at(time)))).toEqual([null, "abandoned"]);
  expect([14_399, 14_400].map((time) => overdueReason(live, at(time)))).toEqual([null, "too_long"]);
});

test("a recording is warned ten minutes before its room runs out", () => {
  const states = [1_200_000, 1_199_000, 6_000, 5_000, -1].map((free) => recordingState(free, 1_000));
  expect(states).toEqual(["on", "ending", "ending", "stopped", "stopped"]);
});

const recordingsOf = ({ platform }, { id }) => {
  const folder = join(platform.folder.path, "live/recordings/live", String(id));
  return existsSync(folder) ? readdirSync(folder).map((name) => statSync(join(folder, name)).size) : [];
};

test("a stream that outgrows the quota goes on unrecorded, its owner is told, and the rest is kept", async () => {
  const small = await new TestSite().start({ env: { MEDIA_QUOTA_MB: "4" } });
  onTestFinished(() => small.stop());
  const [ana, fan] = await small.users(2);
  const stream = await ana.post("/api/live", { title: "Long set" });
  broadcast(stream.rtmpUrl, {
    size: "320x180",
    quality: "-b:v 1500k -minrate 1500k -maxrate 1500k -bufsize 300k -nal-hrd cbr",
  });
  await eventually(() => read(ana, stream)).toMatchObject({ recording: "stopped" });
  expect(await read(fan, stream)).toMatchObject({ onAir: true, recording: null });
  const told = (await ana.get("/api/notifications")).map(({ detail }) => detail);
  expect(told.sort()).toEqual(Object.values(RECORDING_NOTICES).map(word).sort());

  const hls = `/api/live/${stream.id}/hls`;
  const variant = String(await fan.get(`${hls}/index.m3u8`)).match(/^\w+\.m3u8/m)[0];
  const segmentsSoFar = async () =>
    Number(String(await fan.get(`${hls}/${variant}`)).match(/MEDIA-SEQUENCE:(\d+)/)[1]);
  const twoSegmentsGoBy = async () => eventually(segmentsSoFar).toBeGreaterThan((await segmentsSoFar()) + 1);
  await twoSegmentsGoBy();
  const recorded = recordingsOf(small, stream);
  await twoSegmentsGoBy();
  expect(recordingsOf(small, stream)).toEqual(recorded);

  await ana.post(`/api/live/${stream.id}/end`);
  await eventually(() => read(fan, stream)).toMatchObject({ isReplay: true });
  await small.drainJobs();
  expect(recordingsOf(small, stream)).toEqual([]);
  const { usedBytes, quotaBytes } = await ana.get("/api/media/usage");
  expect(usedBytes).toBeLessThan(quotaBytes);
});

test("a replay keeps more than an upload may hold", async () => {
  const ana = await site.user();
  const stream = await ana.post("/api/live", { title: "All evening" });
  // MediaMTX records no faster than the clock, so twenty minutes are put where it would have written them.
  const fragmented = "-movflags frag_keyframe+empty_moov+default_base_moof+skip_trailer";
  const source = await generate(
    "evening.mp4",
    `-f lavfi -i testsrc2=32x32:r=1:d=1200 -c:v libx264 -preset ultrafast -g 10 -pix_fmt yuv420p ${fragmented}`,
  );
  const folder = join(site.platform.folder.path, "live/recordings/live", String(stream.id));
  mkdirSync(folder, { recursive: true });
  copyFileSync(source, join(folder, `${new Date().toISOString().slice(0, 10)}_00-00-00-000000.mp4`));
  await site.db.updateTable("streams").set({ startedAt: now }).where("id", "=", stream.id).execute();
  await ana.post(`/api/live/${stream.id}/end`);
  await eventually(() => read(ana, stream)).toMatchObject({ isReplay: true });
  expect((await read(ana, stream)).replay.durationSeconds).toBeGreaterThan(1_100);
});

test("a replay that waits for room doesn't keep a deleted account's recording", async () => {
  const ana = await member(site);
  const stream = await ana.post("/api/live", { title: "Last words" });
  broadcast(stream.rtmpUrl);
  await eventually(() => recordingsOf(site, stream)[0]).toBeGreaterThan(0);
  await eventually(() => read(ana, stream)).toMatchObject({ onAir: true });
  // Ended, as by a replay job that then failed for want of room.
  await site.db
    .updateTable("streams")
    .set({ status: "ended", onAir: false, endedAt: now })
    .where("id", "=", stream.id)
    .execute();
  await leave(ana);
  await site.drainJobs();
  expect(recordingsOf(site, stream)).toEqual([]);
});
