import { readFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { supplyReadyVideo } from "../../../demo/seed/ready-media.ts";
import { generate, generateClip, refusal, TestSite, useSite } from "../../testing/index.ts";
import { tooSlow } from "./convert/faults.ts";
import { dropGrant, setGrant } from "./index.ts";
import { expectColours, quartersOf, saved, tracksOf } from "./testing/inspect.ts";

const site = useSite({ env: { LOG_LEVEL: "silent" } });
const at = ({ id }, rest = "") => `/api/media/${id}${rest}`;

async function settled(owner, media) {
  await site.drainJobs();
  return owner.get(at(media));
}

async function sweepAfter(hours) {
  await site.moveClock(hours * 3600);
  await site.runJob("media:sweep");
}

function putCaptions(owner, media, language, text) {
  const form = new FormData();
  form.set("file", new Blob([text]), "captions.srt");
  return owner.put(at(media, `/captions/${language}`), form);
}

test("a video gains renditions after it is ready, and its owner is told", async () => {
  const owner = await site.user();
  const feed = await owner.listen(`user:${owner.id}`);
  const path = await generate("a.avi", "-f lavfi -i testsrc2=640x480:d=0.3 -f lavfi -i sine=d=0.3");
  const video = await settled(owner, await owner.upload(path));
  expect(video.renditions).toMatchObject([{ label: "360p" }, { label: "480p", url: video.url }]);
  expect(video.placeholder).toMatch(/^data:image\/webp;base64,.{20,400}$/);
  expect(await tracksOf(saved(await owner.get(video.url)))).toMatchObject([
    { height: 480 },
    { codec_name: "aac" },
  ]);
  await expect.poll(() => feed.updates.reduce((sum, { signals }) => sum + signals.media, 0)).toBe(3);
});

test("a file is its owner's alone until a grant says otherwise, and the original is nobody's", async () => {
  const owner = await site.user();
  const photo = await owner.upload(await generate("a.png", "-f lavfi -i testsrc=40x30 -frames:v 1"));
  const caching = async (client) => {
    const { status, headers } = await client.send("GET", photo.variants[0].url);
    return `${status} ${headers.get("cache-control")}`;
  };
  expect(await caching(owner)).toBe("200 private, max-age=3600");
  expect(await caching(site.guest())).toBe("404 no-store");
  expect((await owner.send("GET", at(photo, "/files/original"))).status).toBe(400);

  await setGrant(site.db, "test:1", { mediaIds: [photo.id], audience: "public" });
  expect(await caching(site.guest())).toBe("200 private, max-age=3600");
  await setGrant(site.db, "test:1", { mediaIds: [photo.id], audience: "everyone" });
  expect(await caching(site.guest())).toBe("200 public, max-age=60");
  expect(await refusal((await site.user()).send("PATCH", at(photo), { altText: "x" }))).toBe("404 not_found");
  expect(await refusal(owner.send("DELETE", at(photo)))).toBe("409 media_in_use");
  await dropGrant(site.db, "test:1");
  expect(await caching(site.guest())).toBe("404 no-store");

  await owner.delete(at(photo));
  await site.drainJobs();
  expect(await site.platform.storage.size(`media/${photo.id}/poster.jpg`)).toBeNull();
});

test("a cover gets a new address, and a trim is a new upload, even once the original has gone", async () => {
  const owner = await site.user();
  const redThenBlue = "color=red:64x64:d=1[a];color=blue:64x64:d=1[b];[a][b]concat";
  const video = await owner.upload(await generate("a.mp4", `-f lavfi -i ${redThenBlue}`));
  const edited = await owner.patch(at(video), { coverSeconds: 2, altText: " Red, then blue " });
  expect(edited.altText).toBe("Red, then blue");
  expectColours(await quartersOf(saved(await owner.get(edited.posterUrl))), [0, 0, 255]);
  expect((await owner.send("GET", video.posterUrl)).status).toBe(404);

  await putCaptions(owner, video, "PT-br", "0:00 --> 0:01\nOld");
  await putCaptions(owner, video, "pt-BR", "0:00 --> 0:00.4\nUm\n\n0:01 --> 0:02\nDois");
  await setGrant(site.db, "test:2", { mediaIds: [video.id], audience: "private" });
  await sweepAfter(49);
  expect(await site.platform.storage.size(`media/${video.id}/original`)).toBeNull();

  const trim = (media, startSeconds, endSeconds) =>
    owner.post(at(media, "/trim"), { startSeconds, endSeconds });
  const part = await settled(owner, await trim(await trim(video, 0.5, 9), 0.6, 1.2));
  expect(part).toMatchObject({ durationSeconds: 0.6, altText: "Red, then blue" });
  expect(part.captions).toMatchObject([{ language: "pt-BR", label: "Português (Brasil)" }]);
  expect(String(await owner.get(part.captions[0].url))).toBe(
    "WEBVTT\n\n00:00:00.000 --> 00:00:00.600\nDois\n",
  );
  expectColours(await quartersOf(saved(await owner.get(part.posterUrl))), [0, 0, 255]);
  expect(await owner.delete(at(video, "/captions/pt-br"))).toMatchObject({
    durationSeconds: 2,
    captions: [],
  });
  await expect(trim(video, 1.9, 5)).rejects.toThrow("Keep at least 0.5");
  const tooShort = { startSeconds: 0, endSeconds: 0.1 };
  const { body } = await owner.send("POST", at(part, "/trim"), tooShort, { "accept-language": "pt-BR" });
  expect(JSON.stringify(body)).toContain("pelo menos 0,5 dos 0,6 segundos");
});

test("a video over the length limit fails with a reason, and can be trimmed to fit", async () => {
  const owner = await site.user();
  const video = await owner.upload(await generate("a.mp4", "-f lavfi -i testsrc=32x32:r=0.1:d=1000"));
  expect(video).toMatchObject({ status: "failed", error: expect.stringContaining("15 minutes") });
  const part = await owner.post(at(video, "/trim"), { startSeconds: 505, endSeconds: 506 });
  expect(await settled(owner, part)).toMatchObject({ status: "ready", durationSeconds: 1 });
});

test("a short clip passes long ones that hold all of their workers", async () => {
  const [ana, ben, cy] = await site.users(3);
  const long = await generate(
    "a.mov",
    "-f lavfi -i color=red:1280x720:d=0.1 -f lavfi -i anullsrc=r=8000:cl=mono:d=800 -c:a alac",
  );
  const { storage } = site.platform;
  const held = [];
  const lend = vi
    .spyOn(storage, "withFile")
    .mockImplementation(() => new Promise((_resolve, reject) => held.push(reject)));
  onTestFinished(() => lend.mockRestore());
  const [{ body: first }] = [await ana.sendFile(long), await ben.sendFile(long)];
  await expect.poll(() => held).toHaveLength(2);
  lend.mockRestore();
  expect(await cy.upload(await generateClip())).toMatchObject({ status: "ready" });
  for (const reject of held) reject(tooSlow());
  expect(await settled(ana, first)).toMatchObject({ status: "failed" });
});

test("no storage call is made while a transaction is open", async () => {
  const owner = await site.user();
  const { storage } = site.platform;
  const open = [];
  await site.drainJobs();
  for (const name of ["put", "read", "withFile"]) {
    const call = storage[name];
    const spy = vi.spyOn(storage, name).mockImplementation(async (...args) => {
      const locks = sql`select from pg_locks join pg_stat_activity using (pid)
        where datname = current_database() and relation = 'media'::regclass and mode like 'Row%'`;
      if ((await locks.execute(site.db)).rows.length > 0) open.push(name);
      return call(...args);
    });
    onTestFinished(() => spy.mockRestore());
  }
  const video = await settled(owner, await owner.upload(await generateClip()));
  await putCaptions(owner, video, "en", "0:00 --> 0:01\nHello");
  await owner.patch(at(video), { coverSeconds: 0 });
  await settled(owner, await owner.post(at(video, "/trim"), { startSeconds: 0, endSeconds: 0.5 }));
  expect(open).toEqual([]);
});

test("the server's own faults are retried fairly, end in a failure, and leave the file to try again", async () => {
  const [busy, newcomer] = await site.users(2);
  const lend = vi.spyOn(site.platform.storage, "withFile").mockRejectedValue(new Error("disk trouble"));
  onTestFinished(() => lend.mockRestore());
  const clip = await generateClip();
  await busy.sendFile(clip);
  await busy.sendFile(clip);
  const { body: video } = await newcomer.sendFile(clip);
  const queue = await sql`select priority from graphile_worker.jobs order by id`.execute(site.db);
  expect(queue.rows.map((job) => job.priority)).toEqual([1, 2, 1]);

  const hurryRetries = async () => {
    await sql`update graphile_worker._private_jobs set run_at = now()`.execute(site.db);
    await sql`select pg_notify('jobs:insert', '{"count":2}')`.execute(site.db);
    return (await sql`select id from graphile_worker.jobs`.execute(site.db)).rows;
  };
  await expect.poll(hurryRetries).toEqual([]);
  expect(await newcomer.get(at(video))).toMatchObject({
    status: "failed",
    error: expect.stringContaining("try again"),
  });
  lend.mockRestore();
  expect(await settled(newcomer, await newcomer.post(at(video, "/retry")))).toMatchObject({
    status: "ready",
  });
  expect(await refusal(newcomer.send("POST", at(video, "/retry")))).toBe("409 not_failed");
});

test("a database that goes down in the middle of processing costs no try", async () => {
  const owner = await site.user();
  const down = new Error("Connection terminated unexpectedly");
  const lend = vi.spyOn(site.platform.storage, "withFile").mockRejectedValueOnce(down);
  onTestFinished(() => lend.mockRestore());
  const { body: video } = await owner.sendFile(await generateClip());
  const row = site.db.selectFrom("media").select(["status", "tries"]).where("id", "=", video.id);
  await expect.poll(() => row.execute()).toEqual([{ status: "ready", tries: 1 }]);
  expect(lend.mock.settledResults[0]).toEqual({ type: "rejected", value: down });
});

test("a connection that a bucket drops is no outage of the database, and costs a try", async () => {
  const owner = await site.user();
  const dropped = Object.assign(new Error("aborted"), { code: "ECONNRESET" });
  const lend = vi.spyOn(site.platform.storage, "withFile").mockRejectedValueOnce(dropped);
  onTestFinished(() => lend.mockRestore());
  const { body: video } = await owner.sendFile(await generateClip());
  const row = site.db.selectFrom("media").select(["status", "tries"]).where("id", "=", video.id);
  await expect.poll(async () => (await row.executeTakeFirst()).status).toBe("ready");
  expect(await row.executeTakeFirst()).toMatchObject({ tries: 2 });
});

test("a clean stop in the middle of processing costs no try", async () => {
  const stopping = await new TestSite().start();
  const { databaseUrl, folder } = stopping.platform;
  const owner = await stopping.user();
  const lend = vi.spyOn(stopping.platform.storage, "withFile");
  const { body: video } = await owner.sendFile(await generateClip());
  await expect.poll(() => lend, { interval: 5 }).toHaveBeenCalled();
  await stopping.stop();

  const restarted = await new TestSite().start({ twinOf: { platform: { databaseUrl, folder } } });
  onTestFinished(() => restarted.stop());
  await restarted.drainJobs();
  const rows = await restarted.db.selectFrom("media").selectAll().execute();
  expect(rows).toMatchObject([{ id: video.id, status: "ready", tries: 1 }]);
});

test("the sweep waits two days from an upload's last use", async () => {
  const owner = await site.user();
  const [unused, used] = [await site.video(owner), await site.video(owner)];
  const statusOf = async (id) => (await owner.send("GET", at({ id }))).status;
  await setGrant(site.db, "test:3", { mediaIds: [used], audience: "public" });
  await site.moveClock(40 * 3600);
  await dropGrant(site.db, "test:3");
  await sweepAfter(10);
  expect([await statusOf(unused), await statusOf(used)]).toEqual([404, 200]);
  await sweepAfter(40);
  expect(await statusOf(used)).toBe(404);
});

test("a prepared video is ready before its file is there", async () => {
  const owner = await site.user();
  const video = await owner.get(at({ id: await site.video(owner) }));
  const missing = await owner.send("GET", video.url);
  expect([video.renditions, missing.status, missing.headers.get("cache-control")]).toEqual([
    [],
    404,
    "no-store",
  ]);
  const clip = await generateClip();
  await supplyReadyVideo(site.platform, video.id, (path) => copyFile(clip, path));
  expect(await owner.get(video.url)).toEqual(readFileSync(clip));
  expect((await owner.get(at(video))).renditions).toMatchObject([{ url: video.url }]);
});
