import { buffer } from "node:stream/consumers";
import { sql } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { STOCK_SHADES } from "../../../../contract/look.ts";
import { VIDEO_LIMITS } from "../../../../contract/sharing.ts";
import { readArchive } from "../../../platform/backup/archive.ts";
import { takeBackup } from "../../../platform/backup/take.ts";
import { generate, refusal, scratchPath, useSite } from "../../../testing/index.ts";
import { loadArenaFinder } from "../../arenas/index.ts";
import { Stage, secondsAhead } from "../../battles/testing/stage.ts";
import { exec, saved, tracksOf } from "../../media/testing/inspect.ts";
import { leave, member } from "../../privacy/testing/people.ts";
import { cupsOn } from "../../tournaments/testing/cup.ts";
import { scanCode } from "../testing/pictures.ts";
import { storyboardOf, whyNoVideo } from "./storyboard.ts";

const site = useSite();
const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255] };
const SITE = { brand: { name: "Versus", logo: null, shades: STOCK_SHADES }, url: "https://versus.example" };
const files = {};

beforeAll(async () => {
  for (const [colour, size] of [
    ["red", "90x160"],
    ["lime", "90x160"],
    ["blue", "160x90"],
  ])
    files[colour] = await generate(
      "clip.mp4",
      `-f lavfi -i color=${colour}:${size}:d=1 -f lavfi -i sine=d=1 -pix_fmt yuv420p`,
    );
});

/** Ana plays red and then lime, if there are rounds. Ben plays blue, and is wide. */
async function filmed(terms = {}, cast) {
  const stage = await Stage.open(site, terms, cast);
  for (const [creator, colours] of [
    [stage.ana, terms.totalRounds ? ["red", "lime"] : ["red"]],
    [stage.ben, ["blue"]],
  ]) {
    const mediaIds = [];
    for (const colour of colours) mediaIds.push((await creator.upload(files[colour])).id);
    creator.entry = await creator.post(`${stage.path}/entries`, { mediaIds });
  }
  await site.drainJobs();
  return stage;
}

const ask = (stage, reader = site.guest(), headers = {}) =>
  reader.send("GET", `${stage.path}/video.mp4`, undefined, headers);
const boardOf = async (stage) =>
  storyboardOf(await stage.read(), { ...SITE, findArena: await loadArenaFinder(site.db) });

async function made(stage) {
  expect((await ask(stage)).status).toBe(202);
  await site.drainJobs();
  const reply = await ask(stage);
  expect(reply.status).toBe(200);
  return { ...reply, path: saved(reply.body) };
}

const decode = async (...args) =>
  (await exec("ffmpeg", ["-v", "error", ...args, "-"], { encoding: "buffer", maxBuffer: 2 ** 24 })).stdout;

/** What fills the frame's middle, and for how many frames: `["card 60", "red 30"]`. */
async function runsOf(path) {
  const pixels = await decode(
    "-i",
    path,
    "-vf",
    "crop=400:100:160:590,format=rgb24,scale=1:1:flags=area",
    "-f",
    "rawvideo",
  );
  const runs = [];
  for (let at = 0; at < pixels.length; at += 3) {
    const isNear = (colour) =>
      COLOURS[colour].every((level, channel) => Math.abs(level - pixels[at + channel]) < 12);
    const name = Object.keys(COLOURS).find(isNear) ?? "card";
    if (runs.at(-1)?.name !== name) runs.push({ name, frames: 0 });
    runs.at(-1).frames++;
  }
  return runs.map(({ name, frames }) => `${name} ${frames}`);
}

async function storedFor({ id }) {
  const keys = [];
  for await (const key of site.platform.storage.list())
    if (key.includes(`battle-videos/${id}-`)) keys.push(key);
  return keys;
}

test("a crowd gets one video: a card, each clip of the rounds so far, and a card with the link", async () => {
  const stage = await filmed({
    votingMode: "rounds",
    totalRounds: 2,
    startsAt: await secondsAhead(site, 600),
  });
  expect(await refusal(ask(stage, stage.ana))).toBe("409 sealed");
  await site.moveClock(600);
  const usage = await stage.ana.get("/api/media/usage");

  const replies = await Promise.all(Array.from({ length: 8 }, () => ask(stage)));
  expect(replies.map(({ status, headers }) => [status, headers.get("retry-after")])).toEqual(
    Array(8).fill([202, "2"]),
  );
  const jobs =
    await sql`select from graphile_worker.jobs where task_identifier = 'sharing:make-video'`.execute(site.db);
  expect(jobs.rows.length).toBeLessThanOrEqual(1);
  await site.drainJobs();
  const { body, headers } = await ask(stage);
  const path = saved(body);
  const firstRound =
    (await stage.entryOf(stage.ana)).side === "left" ? ["red 30", "blue 30"] : ["blue 30", "red 30"];
  expect(await runsOf(path)).toEqual(["card 60", ...firstRound, "card 120"]);
  expect(await tracksOf(path)).toMatchObject([
    { codec_name: "h264", width: 720, height: 1280, duration: "8.000000" },
    { codec_name: "aac" },
  ]);
  expect(body.indexOf("moov")).toBeLessThan(body.indexOf("mdat"));
  const last = await decode("-sseof", "-1", "-i", path, "-frames:v", "1", "-c:v", "png", "-f", "image2pipe");
  expect(await scanCode(last)).toBe(`${site.platform.publicUrl}/b/${stage.id}`);
  expect(await stage.ana.get("/api/media/usage")).toEqual(usage);

  // Votes change nothing in it, so it can't give the split away.
  await stage.crowdVotes(stage.ana, 2);
  const part = await ask(stage, stage.ben, {
    "accept-language": "en-XA",
    range: "bytes=4-7",
    "if-range": headers.get("etag"),
  });
  expect([part.status, String(part.body)]).toEqual([206, "ftyp"]);

  await stage.playRound(0, 1);
  await stage.playRound(1, 0);
  const final = await made(stage);
  expect(await runsOf(final.path)).toEqual(["card 60", ...firstRound, "lime 30", "card 120"]);
  expect((await boardOf(stage)).closing).toMatchObject({
    headline: "Winner",
    sticker: "crown",
    names: [{ handle: `@${stage.ana.username}` }],
    facts: [{ label: "on rounds", value: "2 – 0" }],
  });
  expect(await storedFor(stage)).toHaveLength(1);
});

test("a video goes with a deleted account's clip, is made again if its file is lost, and is swept", async () => {
  const stage = await filmed(
    {},
    { host: await site.user(), ana: await site.user(), ben: await member(site) },
  );
  await stage.playRound(1, 0);
  await made(stage);
  await site.runJob("sharing:sweep-videos");
  const [before] = await storedFor(stage);

  const backup = scratchPath("site.backup");
  await takeBackup(site.platform, backup);
  const backedUp = [];
  for await (const { name, content } of readArchive(backup)) {
    backedUp.push(name);
    await buffer(content);
  }
  expect(backedUp.join()).toContain("media/");
  expect(backedUp.join()).not.toContain(before);

  await site.platform.storage.remove(before);
  await made(stage);

  await leave(stage.ben);
  await site.drainJobs();
  expect(await runsOf((await made(stage)).path)).toEqual(["card 60", "red 30", "card 120"]);

  await stage.ana.patch("/api/me", { displayName: "Ana Anew" });
  await site.runJob("sharing:sweep-videos");
  expect(await storedFor(stage)).toEqual([]);
  await made(stage);

  await site.moveClock(VIDEO_LIMITS.keptHours * 60 * 60 + 1);
  await site.runJob("sharing:sweep-videos");
  expect(await storedFor(stage)).toEqual([]);
});

test("a failure is told, and tried again after a rest", async () => {
  const stage = await filmed({ roundSeconds: 3_600 });
  const [clip] = (await stage.entryOf(stage.ana)).clips;
  await site.platform.storage.remove(`media/${clip.id}/${clip.url.split("/").at(-1)}`);
  expect((await ask(stage)).status).toBe(202);
  await site.drainJobs();
  expect(await refusal(ask(stage))).toBe("503 video_failed");
  await site.moveClock(VIDEO_LIMITS.restMinutes * 60);
  expect((await ask(stage)).status).toBe(202);
  await site.drainJobs();
});

test("a video waits for a clip that is still a draft", async () => {
  const stage = await filmed();
  const [clip] = (await stage.entryOf(stage.ana)).clips;
  await site.db
    .updateTable("mediaFiles")
    .set({ name: "draft.mp4" })
    .where((eb) => eb.and({ mediaId: clip.id, role: "rendition" }))
    .execute();
  for (const _ of [1, 2]) {
    expect((await ask(stage)).status).toBe(202);
    await site.drainJobs();
  }
});

test("guests fill only half the queue", async () => {
  const stage = await filmed();
  const host = await site.user();
  const rows = [];
  for (let count = 0; count < VIDEO_LIMITS.waiting / 2; count++) {
    const { id } = await host.post("/api/battles", { title: "Queued", arena: "dance" });
    rows.push({ battleId: id, version: "queued", status: "waiting" });
  }
  await site.db.insertInto("battleVideos").values(rows).execute();
  expect(await refusal(ask(stage))).toBe("503 videos_busy");
  expect((await ask(stage, stage.ana)).status).toBe(202);
  await site.db.deleteFrom("battleVideos").where("version", "=", "queued").execute();
  await site.drainJobs();
});

test("no result shows until it is final", async () => {
  const stage = await Stage.filled(site, { review: true });
  await stage.playRound(2, 1);
  const { closing } = await boardOf(stage);
  expect(closing).toMatchObject({
    headline: "Who wins?",
    sticker: null,
    poster: null,
    facts: [{ label: "No result yet" }],
  });
  for (const creator of [stage.ana, stage.ben]) await stage.act(creator, "accept");
  expect((await boardOf(stage)).closing).toMatchObject({ headline: "Winner", facts: [{ value: "2 – 1" }] });
});

test("draws, walkovers, cancelled battles and those with no clips", async () => {
  const drawn = await Stage.filled(site);
  const battle = await drawn.playRound(1, 1);
  expect((await boardOf(drawn)).closing).toMatchObject({
    headline: "It's a draw",
    sticker: null,
    facts: [{ value: "1 – 1" }],
  });

  const onStage = { ...battle, entries: battle.entries.map((entry) => ({ ...entry, clips: [] })) };
  expect(whyNoVideo(onStage)).toBeNull();
  expect(whyNoVideo({ ...onStage, status: "live" }).code).toBe("no_clips");

  const walkover = await Stage.filled(site, { startsAt: await secondsAhead(site, 600) });
  await walkover.act(walkover.ben, "withdraw");
  expect(await refusal(ask(walkover, walkover.ana))).toBe("409 sealed");

  const unwatched = await Stage.filled(site);
  await unwatched.playRound(0, 0);
  expect(await refusal(ask(unwatched))).toBe("409 cancelled");
  expect(await refusal(ask({ path: "/api/battles/999999" }))).toBe("404 not_found");
});

test("long clips share the limit, and a removed clip or a new name changes the video", async () => {
  const stage = await Stage.open(site, { arena: "chef" });
  await stage.enter(stage.ana, { seconds: 200 });
  await stage.enter(stage.ben, { seconds: 20 });
  await stage.playRound(1, 0);
  const before = await boardOf(stage);
  expect(before.turns.map(({ seconds }) => seconds).sort()).toEqual([20, 60]);

  await stage.ben.patch("/api/me", { displayName: "ベン" });
  expect((await boardOf(stage)).rivals.map(({ name }) => name)).toContain("ベン");
  await site.db.updateTable("entries").set({ removed: true }).where("id", "=", stage.ana.entry.id).execute();
  expect(await boardOf(stage)).toMatchObject({ turns: [{ name: "ベン" }], closing: { poster: null } });
});

test("a match on stage has no video until its result is revealed", async () => {
  const [host, ana, ben, judge, ...others] = await site.users(6);
  const cup = await cupsOn(site).open(host, {
    size: 2,
    onStage: true,
    judges: [judge, ...others].map(({ username }) => username),
  });
  for (const entrant of [ana, ben]) await entrant.post(`${cup.path}/entries`);
  const [{ battleId }] = (await host.post(`${cup.path}/start`)).matches;
  const match = { path: `/api/battles/${battleId}` };
  async function expectRefused(code) {
    for (const reader of [site.guest(), ana, host, judge])
      expect(await refusal(ask(match, reader))).toBe(code);
  }
  await expectRefused("409 sealed");
  const { entries } = await host.post(`${match.path}/open`, { reveal: true });
  await judge.post(`${match.path}/pick`, { entryId: entries.find(({ userId }) => userId === ben.id).id });
  await host.post(`${match.path}/close`);
  await site.drainJobs();
  await expectRefused("409 no_clips");

  await host.post(`${match.path}/reveal`, {});
  await site.drainJobs();
  expect(await runsOf((await made(match)).path)).toEqual(["card 180"]);
  expect((await boardOf({ read: () => host.get(match.path) })).closing.names).toMatchObject([
    { handle: `@${ben.username}` },
  ]);
});
