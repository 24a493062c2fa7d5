import { expect, test } from "vitest";
import { STORY_LIMITS } from "../../../contract/stories.ts";
import { idsAt, refusal, useSite } from "../../testing/index.ts";
import { mediaSettled } from "../media/index.ts";
import { befriend } from "../social/testing/befriend.ts";
import { createStory } from "./index.ts";

const HOUR = 60 * 60;

const site = useSite();

const share = async (author, fields) =>
  author.post("/api/stories", { mediaId: await site.video(author), ...fields });

/** Whether the reader finds a story in the strip and on the profile, and can fetch its poster. */
async function reach(reader, { id, userId, media }) {
  return [
    (await idsAt(reader, "/api/stories")).includes(id),
    (await idsAt(reader, `/api/users/${userId}/stories`)).includes(id),
    (await reader.send("GET", media.posterUrl)).status === 200,
  ];
}
const EVERYWHERE = [true, true, true];
const NOWHERE = [false, false, false];

test("yours come first, then the unseen, with friends and the followed ahead of strangers", async () => {
  const [me, friend, followed, stranger] = await site.users(4);
  await befriend(me, friend);
  await me.post(`/api/users/${followed.id}/follow`);
  const ids = [];
  for (const author of [me, friend, followed, stranger, friend]) ids.push((await share(author)).id);
  const [mine, first, ofFollowed, ofStranger, second] = ids;
  expect(await idsAt(me, "/api/stories")).toEqual([mine, first, second, ofFollowed, ofStranger]);

  await me.post(`/api/stories/${first}/view`);
  expect(await idsAt(me, "/api/stories?limit=2")).toEqual([mine, first, second]);
  await me.post(`/api/stories/${second}/view`);
  expect(await idsAt(me, "/api/stories")).toEqual([mine, ofFollowed, ofStranger, first, second]);
});

test("privacy, blocks, mutes and deletion hold for the lists and the file", async () => {
  const [ana, friend, stranger, blocked] = await site.users(4);
  await befriend(ana, friend);
  await ana.post(`/api/users/${blocked.id}/block`);
  const [open, close] = [await share(ana), await share(ana, { privacy: "friends" })];

  expect(await reach(friend, close)).toEqual(EVERYWHERE);
  for (const outsider of [stranger, site.guest()]) expect(await reach(outsider, close)).toEqual(NOWHERE);
  expect((await stranger.send("POST", `/api/stories/${close.id}/view`)).status).toBe(404);
  expect(await reach(site.guest(), open)).toEqual(EVERYWHERE);
  expect(await reach(blocked, open)).toEqual(NOWHERE);
  await stranger.post(`/api/users/${ana.id}/mute`);
  expect(await reach(stranger, open)).toEqual([false, true, true]);

  expect((await friend.send("DELETE", `/api/stories/${open.id}`)).status).toBe(403);
  await ana.delete(`/api/stories/${open.id}`);
  expect(await reach(friend, open)).toEqual(NOWHERE);
});

test("only the author learns who viewed, each once and never themselves", async () => {
  const [ana, ben] = await site.users(2);
  const path = `/api/stories/${(await share(ana)).id}`;
  for (const reader of [ana, ben, ben]) await reader.post(`${path}/view`);
  expect(await ana.get(`${path}/viewers`)).toMatchObject([{ user: { id: ben.id } }]);
  expect(await ana.get(`/api/users/${ana.id}/stories`)).toMatchObject([{ views: 1 }]);
  expect(await ben.get(`/api/users/${ana.id}/stories`)).toMatchObject([{ views: null, isSeen: true }]);
  expect((await ben.send("GET", `${path}/viewers`)).status).toBe(403);
});

test("a long video, another's file and one story too many are refused, and a retry doubles nothing", async () => {
  const [ana, ben] = await site.users(2);
  const send = (mediaId) => ana.send("POST", "/api/stories", { mediaId });
  expect(await refusal(send(await site.video(ana, { seconds: 62 })))).toBe("400 too_long");
  expect((await send(await site.video(ben))).status).toBe(404);

  const first = await share(ana);
  for (let count = 1; count < STORY_LIMITS.livePerPerson; count++)
    await createStory(site.db, ana.id, { mediaId: await site.video(ana) });
  expect((await send(first.media.id)).body.id).toBe(first.id);
  expect(await refusal(send(await site.video(ana)))).toBe("409 too_many_stories");
});

test("a story waits for its file, lasts a day from then, and is swept", async () => {
  const [ana, ben] = await site.users(2);
  const mediaId = await site.video(ana);
  const setStatus = (status) =>
    site.db.updateTable("media").set({ status }).where("id", "=", mediaId).execute();
  await setStatus("processing");
  const story = await ana.post("/api/stories", { mediaId });
  expect(await reach(ana, story)).toEqual(EVERYWHERE);
  expect(await reach(ben, story)).toEqual(NOWHERE);

  await site.moveClock(HOUR);
  await setStatus("ready");
  await site.platform.jobs.announce(site.db, mediaSettled, { mediaId });
  await site.moveClock(23.9 * HOUR);
  await site.runJob("stories:sweep");
  expect(await reach(ben, story)).toEqual(EVERYWHERE);

  await site.moveClockOnly(0.2 * HOUR);
  expect(await reach(ben, story)).toEqual(NOWHERE);
  await site.runJob("stories:sweep");
  expect(await site.db.selectFrom("stories").select("id").execute()).toEqual([]);
});
