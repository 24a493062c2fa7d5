// Renders that are repeated, cut off, over a limit, or lose what they are made from.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { sql } from "kysely";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { EDIT_LIMITS } from "../../../contract/edits.ts";
import { freshKey, generate, refusal, TestSite, useSite } from "../../testing/index.ts";
import { releaseReservation, setGrant, setReservation } from "../media/index.ts";
import { emptyFolder, saved, tracksOf } from "../media/testing/inspect.ts";

const site = useSite({ env: { LOG_LEVEL: "silent" } });
const RENDER = "/api/media/render";
const cast = {};

const take = (size) =>
  generate("a.mp4", `-f lavfi -i color=red:${size}:r=5:d=1 -f lavfi -i sine=d=1 -pix_fmt yuv420p`);

async function dancer(on = site, file = cast.file) {
  const user = await on.user();
  const { id } = await user.sendResumably(file, "?for=editing");
  await on.drainJobs();
  return Object.assign(user, { sourceId: id, clips: [{ mediaId: id, end: 0.6 }] });
}

async function offered() {
  const ben = await site.user();
  const mediaId = (await ben.upload(cast.file)).id;
  const post = await ben.post("/api/posts", { content: "Join me", mediaId, sharesSound: true });
  await site.drainJobs();
  return { ben, post, mediaId };
}

async function settled(user, { id }) {
  await site.drainJobs();
  return user.get(`/api/media/${id}`);
}

const usedBy = async (user) => (await user.get("/api/media/usage")).usedBytes;

/** Lets something happen just before the next call of one of storage's methods. */
function beforeNext(method, happen, { storage } = site.platform) {
  const real = storage[method].bind(storage);
  const spy = vi.spyOn(storage, method).mockImplementationOnce(async (...args) => {
    await happen();
    return real(...args);
  });
  onTestFinished(() => spy.mockRestore());
}

beforeAll(async () => {
  cast.file = await take("90x160");
  cast.ana = await dancer();
});

test("one that is sent twice is made once, and is still answered once its sources have gone", async () => {
  const [ana, { ben, post }] = [await dancer(), await offered()];
  const key = freshKey();
  const send = () => ana.post(RENDER, { clips: ana.clips, sound: { trackId: post.soundId } }, key);
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.id).toBe(first.id);
  await site.drainJobs();
  await ana.delete(`/api/media/${ana.sourceId}`);
  await ben.delete(`/api/posts/${post.id}`);
  expect((await send()).id).toBe(first.id);
  expect(await ana.get("/api/media")).toMatchObject([{ media: { id: first.id, status: "ready" } }]);
  expect(await refusal(ana.send("POST", RENDER, { clips: ana.clips }, key))).toMatch(/key_reused/);
});

test("one whose ffmpeg is killed keeps its sources, and is made at the next try", async () => {
  const { ana } = cast;
  const folder = emptyFolder();
  const real = execFileSync("which", ["ffmpeg"], { encoding: "utf8" }).trim();
  const script = `#!/bin/sh\n${real} "$@" || exit\ncase "$*" in *libx264*) kill -9 $$;; esac\n`;
  writeFileSync(`${folder}/ffmpeg`, script, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  const render = await ana.post(RENDER, { clips: ana.clips });
  const failed = sql`select last_error from graphile_worker.jobs where last_error is not null`;
  await expect.poll(async () => (await failed.execute(site.db)).rows[0]?.lastError).toContain("SIGKILL");
  expect(await refusal(ana.send("DELETE", `/api/media/${ana.sourceId}`))).toBe("409 media_in_use");

  vi.unstubAllEnvs();
  await sql`update graphile_worker._private_jobs set run_at = now() where last_error is not null`.execute(
    site.db,
  );
  const { url } = await settled(ana, render);
  expect((await tracksOf(saved(await ana.get(url))))[0].duration).toBe("0.600000");
});

test("one that is under way at a restart is finished after it", async () => {
  const stopping = await new TestSite().start();
  const { databaseUrl, folder } = stopping.platform;
  const ana = await dancer(stopping);
  const lend = vi.spyOn(stopping.platform.storage, "withFile");
  const { id } = await ana.post(RENDER, { clips: ana.clips });
  await expect.poll(() => lend, { interval: 5 }).toHaveBeenCalled();
  await stopping.stop();

  const restarted = await new TestSite().start({ twinOf: { platform: { databaseUrl, folder } } });
  onTestFinished(() => restarted.stop());
  await restarted.drainJobs();
  ana.url = restarted.url;
  expect(await ana.get("/api/media")).toMatchObject([{ media: { id, status: "ready" } }]);
});

test("those sent together can't pass the quota or the fair share, and others' go on meanwhile", async () => {
  const ana = await dancer();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const reached = vi.fn(() => held);
  beforeNext("withFile", reached);
  onTestFinished(() => release());
  const send = () => ana.send("POST", RENDER, { clips: ana.clips });
  const burst = async (count) =>
    (await Promise.all(Array.from({ length: count }, () => refusal(send())))).sort();

  const before = await usedBy(ana);
  await send();
  await expect.poll(() => reached).toHaveBeenCalled();
  const { usedBytes, quotaBytes } = await ana.get("/api/media/usage");
  const bytes = quotaBytes - usedBytes - (usedBytes - before);
  await setReservation(site.db, "full", { ownerId: ana.id, bytes, seconds: 60, onDisk: true });
  expect(await burst(3)).toEqual(["200 undefined", "413 over_quota", "413 over_quota"]);
  await releaseReservation(site.db, "full");

  const room = EDIT_LIMITS.waitingRenders - 2;
  expect(await burst(room + 1)).toEqual([...Array(room).fill("200 undefined"), "409 too_many_renders"]);
  const { id } = await cast.ana.post(RENDER, { clips: cast.ana.clips });
  await expect.poll(() => cast.ana.get(`/api/media/${id}`)).toMatchObject({ status: "ready" });

  for (const { media } of await ana.get("/api/media"))
    if (media.status === "processing") await ana.delete(`/api/media/${media.id}`);
  release();
  await site.drainJobs();
  await ana.delete(`/api/media/${ana.sourceId}`);
  expect(await usedBy(ana)).toBe(0);
});

const withhold = (mediaId) =>
  setGrant(site.db, `test:${mediaId}`, { mediaIds: [mediaId], audience: "withheld" });
const hide = ({ ben, post }) => ben.patch(`/api/posts/${post.id}`, { privacy: "private" });
const block = ({ ben }, ana) => ben.post(`/api/users/${ana.id}/block`);
async function erase({ ben, post, mediaId }) {
  await ben.delete(`/api/posts/${post.id}`);
  await ben.delete(`/api/media/${mediaId}`);
  await expect.poll(() => site.platform.storage.size(`media/${mediaId}/original`)).toBeNull();
}
const asTrack = ({ post }) => ({ sound: { trackId: post.soundId } });
const asDuet = ({ post }) => ({ duet: { postId: post.id } });

describe("one fails with the reason, and is refused from then on, when", () => {
  // A job gets its scratch folder, then opens its sources, and then stores what it made.
  const MOMENTS = { "as it waits": "withScratch", "as it starts": "withFile", "as it ends": "put" };

  async function expectLost(ana, edit, moment, lose) {
    const before = await usedBy(ana);
    beforeNext(MOMENTS[moment], lose);
    const render = await settled(ana, await ana.post(RENDER, edit));
    expect(render).toMatchObject({ status: "failed", errorCode: "source_gone", url: null });
    expect(await usedBy(ana)).toBeLessThanOrEqual(before);
    for await (const key of site.platform.storage.list()) expect(key).not.toContain(`media/${render.id}/`);
    expect(await refusal(ana.send("POST", RENDER, edit))).toMatch(
      /^(400 track_gone|400 sound_not_shared|404 not_found|409 not_answerable)/,
    );
  }

  test.each(["as it waits", "as it ends"])("its own clip is withheld %s", async (moment) => {
    const ana = await dancer();
    await expectLost(ana, { clips: ana.clips }, moment, () => withhold(ana.sourceId));
  });

  test.each([
    ["track is hidden", "as it waits", asTrack, hide],
    ["track is withheld", "as it ends", asTrack, ({ mediaId }) => withhold(mediaId)],
    ["track is deleted", "as it starts", asTrack, erase],
    ["partner's clip is withheld", "as it waits", asDuet, ({ mediaId }) => withhold(mediaId)],
    ["partner's clip is deleted", "as it starts", asDuet, erase],
    ["partner blocks its maker", "as it ends", asDuet, block],
  ])("its %s %s", async (_loss, moment, use, lose) => {
    const [{ ana }, theirs] = [cast, await offered()];
    await expectLost(ana, { clips: ana.clips, ...use(theirs) }, moment, () => lose(theirs, ana));
  });
});

test("one whose track goes once it plays still gets its larger renditions, with their sound", async () => {
  const [ana, theirs] = [await dancer(site, await take("480x480")), await offered()];
  beforeNext("withScratch", () => beforeNext("withScratch", () => hide(theirs)));
  const render = await settled(ana, await ana.post(RENDER, { clips: ana.clips, ...asTrack(theirs) }));
  expect(await refusal(ana.send("GET", `/api/posts/${theirs.post.id}`))).toBe("404 not_found");
  expect(render.renditions).toMatchObject([{ width: 360 }, { width: 480 }]);
  expect(await tracksOf(saved(await ana.get(render.url)))).toHaveLength(2);
});
