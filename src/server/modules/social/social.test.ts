import { describe, expect, test } from "vitest";
import { idsAt, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { createChallenge } from "../challenges/index.ts";
import { setGrant } from "../media/index.ts";
import { befriend } from "./testing/befriend.ts";

const site = useSite();

const profile = (reader, { id }) => reader.get(`/api/users/${id}`);

test("following and unfollowing can be repeated, but not done as someone else or to oneself", async () => {
  const [ana, ben] = await site.users(2);
  const path = `/api/users/${ana.id}/follow`;
  await Promise.all([1, 2, 3].map(() => ben.post(path, { followerId: ben.id })));
  expect(await profile(ben, ana)).toMatchObject({ followers: 1, isFollowing: true, followsYou: false });
  expect(await idsAt(site.guest(), `/api/users/${ben.id}/following`)).toEqual([ana.id]);

  expect(await refusal(ben.send("POST", path, { followerId: ana.id }))).toBe("403 not_self");
  expect(await refusal(ana.send("POST", path))).toBe("400 is_self");
  expect(await refusal(ana.send("POST", "/api/users/999999/follow"))).toBe("404 not_found");

  await site.runJob("scores:refresh");
  expect(await site.db.selectFrom("followerChanges").selectAll().execute()).toEqual([]);
  expect((await profile(ben, ana)).followers).toBe(1);
  await Promise.all([1, 2].map(() => ben.delete(path)));
  expect((await profile(ben, ana)).followers).toBe(0);
});

test("only the person asked can accept, and either can end it", async () => {
  const [ana, ben, cleo] = await site.users(3);
  const { id } = await ana.post("/api/friends/requests", { userId: ben.id });
  expect(await ana.post("/api/friends/requests", { userId: ben.id })).toEqual({ id });
  expect((await profile(ben, ana)).request).toEqual({ id, isYours: false });

  const accept = (person) => person.send("POST", `/api/friends/requests/${id}/accept`);
  expect([await refusal(accept(ana)), await refusal(accept(cleo))]).toEqual([
    "403 not_addressee",
    "404 not_found",
  ]);
  await accept(ben);
  expect([await idsAt(ana, "/api/friends"), await idsAt(ben, "/api/friends")]).toEqual([[ben.id], [ana.id]]);

  await ben.delete(`/api/friends/${ana.id}`);
  expect(await profile(ana, ben)).toMatchObject({ isFriend: false, request: null });
});

test("a request that is taken back takes its notification along, and a new one brings another", async () => {
  const [ana, ben] = await site.users(2);
  const told = () => site.drainJobs().then(() => ben.get("/api/notifications"));
  const { id } = await ana.post("/api/friends/requests", { userId: ben.id });
  expect(await told()).toMatchObject([{ kind: "friend_request" }]);
  await ana.delete(`/api/friends/requests/${id}`);
  expect(await told()).toEqual([]);
  await ana.post("/api/friends/requests", { userId: ben.id });
  expect(await told()).toHaveLength(1);
});

test("two people who ask each other at once become friends", async () => {
  const [ana, ben] = await site.users(2);
  await Promise.all([
    ana.post("/api/friends/requests", { userId: ben.id }),
    ben.post("/api/friends/requests", { userId: ana.id }),
  ]);
  expect(await profile(ana, ben)).toMatchObject({ isFriend: true, request: null });
});

describe("a block", () => {
  test("ends every tie, hides each from the other's lists, and can be lifted", async () => {
    const [ana, ben, cleo] = await site.users(3);
    await befriend(ana, ben);
    for (const person of [ana, ben]) await person.post(`/api/users/${cleo.id}/follow`);
    await ben.post(`/api/users/${ana.id}/follow`);
    await ana.post(`/api/users/${ben.id}/block`);

    expect(await profile(ana, ben)).toMatchObject({ isBlocked: true, isFriend: false, followsYou: false });
    expect(await refusal(ben.send("GET", `/api/users/${ana.id}`))).toBe("404 not_found");
    for (const [one, other] of [
      [ana, ben],
      [ben, ana],
    ]) {
      for (const list of ["users", `users/${one.id}/suggested`, `users/${cleo.id}/followers`]) {
        expect(await idsAt(one, `/api/${list}`)).not.toContain(other.id);
      }
      expect(await refusal(one.send("POST", `/api/users/${other.id}/follow`))).toBe("404 not_found");
      expect(await refusal(one.send("POST", "/api/friends/requests", { userId: other.id }))).toBe(
        "404 not_found",
      );
    }

    expect(await idsAt(ana, "/api/me/blocked")).toEqual([ben.id]);
    await ana.delete(`/api/users/${ben.id}/block`);
    expect(await idsAt(ben, "/api/users")).toContain(ana.id);
  });

  test("hides comments, but never a battle's clips or its voting", async () => {
    const stage = await Stage.filled(site);
    const fan = await site.user();
    const comment = await stage.ana.post(`${stage.path}/comments`, { content: "Vote for me" });
    await stage.ana.post(`/api/users/${fan.id}/block`);

    expect(await fan.get(`${stage.path}/comments`)).toEqual([]);
    expect(await refusal(fan.send("POST", `/api/comments/${comment.id}/like`))).toBe("404 not_found");
    expect((await fan.send("GET", (await stage.entryOf(stage.ana, fan)).posterUrl)).status).toBe(200);
    expect((await stage.vote(fan, stage.ben)).status).toBe(200);
  });

  test("stops invitations and pairing", async () => {
    const stage = await Stage.open(site);
    const { host, ana, ben } = stage;
    await host.post(`${stage.path}/invitations`, { username: ben.username });
    await stage.enter(ana);
    for (const { id } of [host, ana]) await ben.post(`/api/users/${id}/block`);

    expect(await ben.get("/api/battles/invitations")).toEqual([]);
    expect(await refusal(host.send("POST", `${stage.path}/invitations`, { username: ben.username }))).toBe(
      "400 unknown_user",
    );
    await expect(stage.enter(ben)).rejects.toThrow("blocked");

    const terms = {
      title: "Duet",
      type: "collab",
      difficulty: "expert",
      timeLimit: "ongoing",
      arena: "singing",
    };
    const path = `/api/challenges/${await createChallenge(site.db, terms)}/join`;
    for (const person of [ana, ben]) {
      expect((await person.post(path, { mediaId: await site.video(person) })).myStanding.state).toBe(
        "waiting",
      );
    }
  });
});

test("a mute hides comments one way, and changes nothing else", async () => {
  const { ana, ben, path } = await Stage.open(site);
  for (const person of [ana, ben]) await person.post(`${path}/comments`, { content: "Hello" });
  await ana.post(`/api/users/${ben.id}/mute`);
  expect([(await ana.get(`${path}/comments`)).length, (await ben.get(`${path}/comments`)).length]).toEqual([
    1, 2,
  ]);
  expect([(await profile(ana, ben)).isMuted, (await profile(ben, ana)).isMuted]).toEqual([true, false]);
});

test.each([
  ["everyone", [200, 200, 200, 200]],
  ["public", [200, 200, 404, 200]],
  ["friends", [200, 404, 404, 404]],
  ["private", [404, 404, 404, 404]],
])("a file for %s, as a friend, a stranger, someone blocked and a guest", async (audience, statuses) => {
  const [owner, friend, stranger, blocked] = await site.users(4);
  await befriend(owner, friend);
  await owner.post(`/api/users/${blocked.id}/block`);
  const mediaId = await site.video(owner);
  await setGrant(site.db, `test:${mediaId}`, { mediaIds: [mediaId], audience });

  const { posterUrl } = await owner.get(`/api/media/${mediaId}`);
  const replies = await Promise.all(
    [friend, stranger, blocked, site.guest()].map((reader) => reader.send("GET", posterUrl)),
  );
  expect(replies.map(({ status }) => status)).toEqual(statuses);
});
