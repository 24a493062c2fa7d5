// What becomes of clips that hold others' sounds and pictures.

import { beforeAll, expect, test } from "vitest";
import { generate, idsAt, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { deleteAccount } from "../privacy/deletion.ts";

const site = useSite();
const RENDER = "/api/media/render";
const cast = {};

beforeAll(async () => {
  cast.file = await generate(
    "take.mp4",
    "-f lavfi -i color=red:90x160:r=5:d=1 -f lavfi -i sine=d=1 -pix_fmt yuv420p",
  );
  for (const name of ["ana", "ben"]) {
    const user = await site.user();
    const { ticket } = await user.post("/api/camera/ticket");
    await site.moveClockOnly(2);
    const take = await user.sendResumably(cast.file, `?for=editing&ticket=${ticket}`);
    cast[name] = Object.assign(user, { clips: [{ mediaId: take.id }] });
  }
  await site.drainJobs();
});

const render = async (user, edit) => (await user.post(RENDER, { clips: user.clips, ...edit })).id;

async function publish(user, mediaId, more) {
  await site.drainJobs();
  return user.post("/api/posts", { content: "Watch this", mediaId, ...more });
}
const original = (more) => publish(cast.ana, cast.ana.clips[0].mediaId, { sharesSound: true, ...more });

test("a clip's sound is listed once another uses it, credited through a trim, and its author's to take back", async () => {
  const { ana, ben } = cast;
  const post = await original();
  const trackId = post.soundId;
  expect(await ben.get(`/api/posts/${post.id}`)).toMatchObject({ mayUseSound: true });
  expect(await ben.get(`/api/music/${trackId}`)).toMatchObject({
    isUsable: true,
    url: post.media.renditions[0].url,
  });
  expect(await idsAt(ben, "/api/music?list=new")).not.toContain(trackId);

  const again = await render(ben, { clips: [{ mediaId: await render(ben, { sound: { trackId } }) }] });
  const made = await publish(ben, again);
  expect(made).toMatchObject({ trackId, soundId: null });
  expect(await ben.patch(`/api/posts/${made.id}`, { trackId: null, sharesSound: true })).toMatchObject({
    soundId: null,
  });
  expect(await idsAt(ben, "/api/music?source=versus")).toContain(trackId);

  await ana.patch(`/api/posts/${post.id}`, { sharesSound: false });
  expect(await idsAt(ben, "/api/music")).not.toContain(trackId);
  expect(await ben.get(`/api/posts/${post.id}`)).toMatchObject({ mayUseSound: false });
  expect(await refusal(ben.send("POST", RENDER, { clips: ben.clips, sound: { trackId } }))).toBe(
    "400 sound_not_shared",
  );
});

test("a duet credits its original, enters no contest, and is served only while the original is on offer", async () => {
  const { ana, ben } = cast;
  const guest = site.guest();
  const post = await original();
  const first = await render(ben, { duet: { postId: post.id } });
  const again = await render(ben, { clips: [{ mediaId: first }] });
  const duet = await publish(ben, again);
  const story = await ben.post("/api/stories", { mediaId: first, privacy: "public" });
  expect(await guest.get(`/api/posts/${duet.id}`)).toMatchObject({
    duet: { original: { id: post.id, user: { id: ana.id } }, isHidden: false },
    mayAnswer: false,
    soundId: null,
  });
  await ben.patch(`/api/posts/${duet.id}`, { content: "Look" });
  const told = async (user, kind) =>
    (await user.get("/api/notifications")).filter((note) => note.kind === kind);
  expect(await told(ana, "duet")).toHaveLength(1);
  const stage = await Stage.open(site);
  expect(await refusal(stage.act(ben, "entries", { mediaId: again }))).toBe("400 is_duet");

  async function expectServed(status) {
    for (const { media } of [duet, story]) expect((await guest.send("GET", media.url)).status).toBe(status);
    const shown = await guest.get(`/api/posts/${duet.id}`);
    expect([shown.duet.isHidden, shown.media === null]).toEqual([status === 404, status === 404]);
  }
  await expectServed(200);
  await ana.post(`/api/users/${ben.id}/block`);
  await expectServed(404);
  await site.drainJobs();
  expect(await told(ben, "duet_hidden")).toHaveLength(1);
  expect(await ben.get(`/api/media/${first}`)).toMatchObject({ errorCode: "recalled" });
  await ana.delete(`/api/users/${ben.id}/block`);
  await expectServed(200);

  await ana.patch(`/api/posts/${post.id}`, { privacy: "friends" });
  await expectServed(404);
  await ana.patch(`/api/posts/${post.id}`, { privacy: "public" });
  await expectServed(200);
  await ana.delete(`/api/posts/${post.id}`);
  await expectServed(404);
});

test("a host's beat and one take are demanded of every entry, until the beat goes", async () => {
  const { ana, ben } = cast;
  const [beat, other] = [await original(), await original()];
  const terms = { trackId: beat.soundId, oneTake: true };
  const stage = await Stage.open(site, terms);
  const cup = await stage.host.post("/api/tournaments", { title: "Cup", arena: "dance", size: 4, ...terms });
  expect(cup).toMatchObject(terms);
  const sound = { trackId: beat.soundId };
  const clips = {
    wrong_beat: await render(ben, { sound: { ...sound, volume: 0 } }),
    sound_added: await render(ben, { sound: { trackId: other.soundId } }),
    not_one_take: await render(ben, { sound, texts: [{ text: "Hi" }] }),
  };
  const fit = await render(ben, { sound });
  await site.drainJobs();
  const qualifier = { format: "qualifier", criteria: [{ name: "Style", weight: 1 }], advance: 2 };
  const trials = await stage.host.post("/api/tournaments", {
    ...{ title: "Trials", arena: "dance", size: 4, ...terms },
    stages: [{ ...qualifier, judges: [stage.host.username] }, { format: "knockout" }],
  });
  for (const contest of [stage.path, ...[cup, trials].map(({ id }) => `/api/tournaments/${id}`)]) {
    const path = `${contest}/entries`;
    for (const [code, mediaId] of Object.entries(clips))
      expect(await refusal(ben.send("POST", path, { mediaId }))).toBe(`400 ${code}`);
    await ben.post(path, { mediaId: fit });
  }
  for (const path of [stage.path, `/api/tournaments/${cup.id}`])
    expect(await refusal(stage.host.send("PATCH", path, { trackId: null }))).toBe("409 terms_frozen");

  const enterWithout = () => stage.act(ben, "entries", { mediaId: clips.wrong_beat });
  const demand = () => ben.get(`/api/music/${beat.soundId}/demand`);
  await ben.post(`/api/users/${ana.id}/block`);
  expect(await refusal(enterWithout())).toBe("400 wrong_beat");
  expect(await demand()).toEqual({ isDemanded: true, isCreatorBlocked: true });
  const admin = await site.user({ role: "admin" });
  await admin.patch("/api/admin/site", { features: { music: false } });
  expect(await demand()).toMatchObject({ isDemanded: false });
  await admin.patch("/api/admin/site", { features: { music: true } });
  await ana.delete(`/api/posts/${beat.id}`);
  expect(await demand()).toEqual({ isDemanded: false, isCreatorBlocked: false });
  expect((await enterWithout()).body).toMatchObject({ clips: [{ isOneTake: true }] });
  await ben.delete(`/api/users/${ana.id}/block`);
  const late = stage.host.send("POST", "/api/battles", { title: "Late", arena: "dance", ...terms });
  expect(await refusal(late)).toBe("400 track_gone");
});

test("a trace of a host's beat won't do, and a trim of a clip that was made to it will", async () => {
  const { ben } = cast;
  const sound = { trackId: (await original()).soundId };
  const stage = await Stage.open(site, sound);
  const fit = { mediaId: await render(ben, { sound }) };
  for (const edit of [
    { sound: { ...sound, volume: 0.001 } },
    { sound: { ...sound, start: 0.95 } },
    { clips: [{ ...fit, end: 0.1 }, ...ben.clips] },
    { clips: [fit], clipVolume: 0.001, sound: ben.clips[0] },
  ]) {
    const mediaId = await render(ben, edit);
    expect(await refusal(stage.act(ben, "entries", { mediaId }))).toBe("400 wrong_beat");
    await ben.delete(`/api/media/${mediaId}`);
  }
  await ben.post(`${stage.path}/entries`, { mediaId: await render(ben, { clips: [fit] }) });
});

async function removeAsModerator(post) {
  const moderator = await site.user({ role: "moderator" });
  await cast.ben.post("/api/reports", { kind: "post", id: post.id, reason: "Spam" });
  const [{ id }] = await moderator.get("/api/admin/reports");
  await moderator.post(`/api/admin/reports/${id}/resolve`, { action: "remove", reason: "Rule 3" });
}

test.each([
  ["a moderator removes its original", removeAsModerator],
  ["its original's author leaves", ({ userId }) => deleteAccount(site.db, site.modules, userId)],
])("a duet goes, and its maker is told, when %s", async (_when, withdraw) => {
  const [{ ben }, author] = [cast, await site.user()];
  const post = await publish(author, (await author.upload(cast.file)).id);
  const duet = await publish(ben, await render(ben, { duet: { postId: post.id } }));
  expect((await site.guest().send("GET", duet.media.url)).status).toBe(200);
  await withdraw(post);
  await site.drainJobs();
  expect((await site.guest().send("GET", duet.media.url)).status).toBe(404);
  expect((await ben.get("/api/notifications"))[0]).toMatchObject({
    kind: "duet_hidden",
    path: `/post/${duet.id}`,
  });
});
