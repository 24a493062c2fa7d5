import { writeFile } from "node:fs/promises";
import sharp from "sharp";
import { expect, test } from "vitest";
import { addReadyAudio, addReadyPhoto } from "../../../demo/seed/ready-media.ts";
import { useSite } from "../../testing/index.ts";
import { suggestTracks } from "./index.ts";

const site = useSite();

const DAY = 86_400;
const addLink = (user, name, fields) =>
  user.post("/api/music", { url: `soundcloud.com/test/${name}`, title: name, artist: "Test", ...fields });
const share = (author, fields) => author.post("/api/posts", { content: "Hi", ...fields });
const titlesAt = async (reader, path) => (await reader.get(path)).map(({ title }) => title);
const statusOf = async (reader, ...call) => (await reader.send(...call)).status;

async function shareSound(author, fields) {
  const audio = { ownerId: author.id, durationSeconds: 8, waveform: [1] };
  const mediaId = await addReadyAudio(site.platform, audio, (path) => writeFile(path, "sound"));
  return share(author, { mediaId, ...fields });
}

async function uploadCover(owner) {
  const size = { width: 8, height: 8 };
  const poster = await sharp({ create: { ...size, channels: 3, background: "red" } })
    .jpeg()
    .toBuffer();
  return addReadyPhoto(site.platform, { ...size, ownerId: owner.id, poster });
}

test("trending goes by the last week's posts, likes and plays, each counted once", async () => {
  const [ana, ben, cy] = await site.users(3);
  expect(await site.guest().get("/api/music/trending")).toEqual([]);
  const [posted, liked, played] = [
    await addLink(ana, "posted"),
    await addLink(ana, "liked"),
    await addLink(ana, "played"),
  ];
  const thrice = (call) => Promise.all([call(), call(), call()]);
  await thrice(() => share(ben, { trackId: posted.id }));
  await thrice(() => ben.post(`/api/music/${liked.id}/like`));
  await thrice(() => ben.post(`/api/music/${played.id}/play`));
  await share(cy, { trackId: played.id, privacy: "private" });
  await site.runJob("scores:refresh");
  expect(await ben.get("/api/music/trending")).toMatchObject([
    { title: "posted", posts: 3, source: "soundcloud", duration: null },
    { title: "liked", likes: 1, isLiked: true },
    { title: "played", plays: 1, posts: 0, isLiked: false },
  ]);
  expect(await titlesAt(ben, "/api/music?list=liked")).toEqual(["liked"]);
  expect(await ben.delete(`/api/music/${liked.id}/like`)).toEqual({ likes: 0, isLiked: false });

  await share(cy, { trackId: liked.id });
  await cy.post(`/api/music/${liked.id}/play`);
  await site.runJob("scores:refresh");
  expect(await titlesAt(ben, "/api/music/trending?limit=1")).toEqual(["liked"]);

  await site.moveClockOnly(8 * DAY);
  const dee = await site.user();
  await dee.post(`/api/music/${played.id}/play`);
  await site.runJob("scores:refresh");
  expect(await titlesAt(dee, "/api/music/trending?limit=1")).toEqual(["played"]);
});

test("a link is added once, and corrected or removed by whoever added it or an admin", async () => {
  const [ana, ben] = await site.users(2);
  const admin = await site.user({ role: "admin" });
  const track = await addLink(ana, "typo");
  const path = `/api/music/${track.id}`;
  const again = await addLink(ben, "other", { url: "https://m.soundcloud.com/Test/typo?si=1" });
  expect(again).toMatchObject({ id: track.id, title: "typo", mayEdit: false });
  const refused = await ben.send("POST", "/api/music", {
    url: "https://example.com/a",
    title: "A",
    artist: "B",
  });
  expect(refused.body).toMatchObject({ code: "bad_link", field: "url" });

  const post = await share(ben, { trackId: track.id, musicTrack: "Ignored" });
  const postPath = `/api/posts/${post.id}`;
  expect(post).toMatchObject({ trackId: track.id, musicTrack: "typo · Test" });
  expect([
    await statusOf(ben, "PATCH", path, { title: "Mine" }),
    await statusOf(ben, "DELETE", path),
  ]).toEqual([403, 403]);
  await ana.patch(path, { title: "Café 100%" });
  await site.drainJobs();
  expect(await ben.patch(postPath, { content: "Edited" })).toMatchObject({
    trackId: track.id,
    musicTrack: "Café 100% · Test",
  });
  for (const q of ["test CAFE", "%", track.url])
    expect(await titlesAt(ben, `/api/music?q=${encodeURIComponent(q)}`)).toEqual(["Café 100%"]);
  expect(await ben.get(`/api/posts?track=${track.id}`)).toMatchObject([{ id: post.id }]);

  const renamed = await share(ben, { trackId: track.id });
  expect(await ben.patch(`/api/posts/${renamed.id}`, { musicTrack: "Humming" })).toMatchObject({
    trackId: null,
    musicTrack: "Humming",
  });

  await admin.delete(path);
  expect(await ben.get(postPath)).toMatchObject({ trackId: null, musicTrack: "Café 100% · Test" });
  expect((await ben.send("POST", "/api/posts", { content: "Hi", trackId: track.id })).body.code).toBe(
    "track_gone",
  );
});

test("a sound and its cover follow their post's blocks, privacy and deletion", async () => {
  const [ana, ben, blocked] = await site.users(3);
  const origin = await shareSound(ana, { musicTrack: "Porch Song" });
  const path = `/api/music/${origin.soundId}`;
  const track = await ana.patch(path, { coverId: await uploadCover(ana) });
  expect(track).toMatchObject({ title: "Porch Song", source: "versus", url: origin.mediaUrl, duration: 8 });
  expect(await ana.post(`${path}/play`)).toEqual({ plays: 0 });
  expect(await statusOf(ana, "DELETE", path)).toBe(400);
  const use = await share(ben, { trackId: track.id });

  const seenBy = async (reader) => [
    (await statusOf(reader, "GET", path)) === 200,
    (await statusOf(reader, "GET", track.thumbnail)) === 200,
    (await statusOf(reader, "POST", `${path}/like`)) === 200,
    (await statusOf(reader, "POST", "/api/posts", { content: "Hi", trackId: track.id })) === 200,
    (await titlesAt(reader, "/api/music?q=porch")).length > 0,
    (await reader.get(`/api/posts/${use.id}`)).trackId !== null,
  ];
  const [everywhere, nowhere] = [Array(6).fill(true), Array(6).fill(false)];
  await ana.post(`/api/users/${blocked.id}/block`);
  expect([await seenBy(ben), await seenBy(blocked)]).toEqual([everywhere, nowhere]);

  await ana.patch(`/api/posts/${origin.id}`, { privacy: "private", musicTrack: "Porch Secret" });
  await site.drainJobs();
  expect(await seenBy(ben)).toEqual(nowhere);
  expect((await ben.get(`/api/posts/${use.id}`)).musicTrack).toContain("Porch Song");
  await ana.patch(`/api/posts/${origin.id}`, { privacy: "public" });
  expect(await seenBy(ben)).toEqual(everywhere);
  await ana.delete(`/api/posts/${origin.id}`);
  expect(await seenBy(ben)).toEqual(nowhere);
});

test("suggestions put shared words first, then the mood", async () => {
  const ana = await site.user();
  await addLink(ana, "calm", { mood: "relaxed" });
  await shareSound(ana, { content: "Wheels #skating", mood: "energetic" });
  for (const name of "abcdefghi") await addLink(ana, name, { title: `The ${name}` });
  const titles = await titlesAt(site.guest(), "/api/music/suggestions?mood=relaxed&text=The+SKATING+park");
  expect([titles.length, ...titles.slice(0, 2)]).toEqual([10, "Wheels #skating", "calm"]);
  expect(await suggestTracks(site.platform.db, { mood: "relaxed", limit: 1 })).toMatchObject([
    { title: "calm" },
  ]);
});
