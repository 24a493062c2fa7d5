import { expect, test } from "vitest";
import { generate, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { befriend } from "../social/testing/befriend.ts";

const site = useSite();
const DAY_MS = 86_400_000;

const namesAt = async (reader, path) => (await reader.get(path)).map(({ displayName }) => displayName);

test("a profile is found in any case, and its email and birth date are for its owner alone", async () => {
  const [ana, ben] = [await site.user({ username: "Ana.Spins", birthDate: "1988-11-23" }), await site.user()];
  await befriend(ana, ben);
  expect((await ana.get("/api/users/username/ANA.SPINS")).email).toBe(ana.email);
  for (const path of ["users", `users/${ana.id}`, "friends"]) {
    expect(JSON.stringify(await ben.get(`/api/${path}`))).not.toMatch(/Ana\.Spins@|1988/);
  }
  expect(await refusal(ben.send("GET", "/api/users/username/a%00"))).toBe("404 not_found");
});

test("editing changes only what is sent, and an avatar is public until it is removed", async () => {
  const [ana, ben] = await site.users(2);
  const photo = await ana.upload(await generate("face.png", "-f lavfi -i testsrc2=300x300 -frames:v 1"));
  expect(await refusal(ben.send("PATCH", "/api/me", { avatarMediaId: photo.id }))).toBe("404 not_found");
  expect(await refusal(ana.send("PATCH", "/api/me", { bio: "x".repeat(161) }))).toBe("400 bad_input");

  await ana.patch("/api/me", { displayName: " Ana  Ruiz ", bio: "Salsa", role: "admin", verified: true });
  const { avatar, ...edited } = await ana.patch("/api/me", { avatarMediaId: photo.id });
  expect(edited).toMatchObject({ displayName: "Ana Ruiz", bio: "Salsa", verified: false });
  expect((await site.guest().send("GET", avatar)).status).toBe(200);

  expect((await ana.patch("/api/me", { avatarMediaId: null })).avatar).toBeNull();
  expect((await site.guest().send("GET", avatar)).status).toBe(404);
});

test("friends are searched literally, and their birthdays come in order", async () => {
  const bornIn = (days) => `1996${new Date(Date.now() + days * DAY_MS).toISOString().slice(4, 10)}`;
  const ana = await site.user();
  for (const [name, days] of [
    ["Six", 6],
    ["Today", 0],
    ["Seven", 7],
    ["100% Past", -2],
  ]) {
    await befriend(ana, await site.user({ name, birthDate: bornIn(days) }));
  }
  expect(await namesAt(ana, "/api/friends?only=birthdays")).toEqual(["Today", "Six"]);
  expect(await namesAt(ana, "/api/friends?q=sEV")).toEqual(["Seven"]);
  expect(await namesAt(ana, "/api/friends?q=%25")).toEqual(["100% Past"]);
  expect(await ana.get("/api/friends/counts")).toEqual({ friends: 4, online: 0, birthdays: 2, requests: 0 });
});

test("a friend's last post is the newest that the reader may see", async () => {
  const [ana, ben] = await site.users(2);
  await befriend(ana, ben);
  expect(await ana.get("/api/friends")).toMatchObject([{ lastPost: null }]);
  await ben.post("/api/posts", { content: "Old news" });
  const { id } = await ben.post("/api/posts", { content: "For friends", privacy: "friends" });
  await ben.post("/api/posts", { content: "For me", privacy: "private" });
  expect(await ana.get("/api/friends")).toMatchObject([{ lastPost: { id, content: "For friends" } }]);
});

test("friends are told who comes and goes, and nobody else can listen", async () => {
  const [ana, ben] = await site.users(2);
  await befriend(ana, ben);
  expect((await ana.listen(`online:${ben.id}`)).joined).toBe(false);
  await ana.listen(`online:${ana.id}`);
  const inbox = await ana.listen(`user:${ana.id}`);
  await expect.poll(() => ben.get("/api/friends/counts")).toMatchObject({ online: 1 });

  const visit = await ben.listen(`online:${ben.id}`);
  await expect.poll(() => inbox.updates.some(({ signals }) => signals.presence)).toBe(true);
  expect(await ana.get("/api/friends?only=online")).toMatchObject([{ id: ben.id }]);
  visit.socket.close();
  await expect
    .poll(() => ana.get("/api/friends"))
    .toMatchObject([{ isOnline: false, lastSeen: expect.any(String) }]);
});

test("suggestions put shared friends before shared arenas, and leave out the followed and the sample audience", async () => {
  const stage = await Stage.filled(site, { arena: "singing", roundSeconds: 10 });
  const { ana, ben: rival } = stage;
  const [friend, theirFriend] = await site.users(2);
  const audience = await site.user({ kind: "audience" });
  await befriend(ana, friend);
  await befriend(friend, theirFriend);
  await befriend(await site.user(), audience);
  const second = await site.user();
  await befriend(ana, second);
  await befriend(second, theirFriend);
  await ana.post(`/api/users/${friend.id}/follow`);

  const suggested = await ana.get(`/api/users/${ana.id}/suggested`);
  expect(suggested.slice(0, 2)).toMatchObject([
    { id: theirFriend.id, mutualFriends: 2 },
    { id: rival.id, category: "music" },
  ]);
  for (const { id } of [ana, friend, audience]) expect(suggested.map((user) => user.id)).not.toContain(id);

  await stage.crowdVotes(ana, 1);
  await site.moveClock(10);
  expect((await ana.get(`/api/users/${rival.id}`)).record).toEqual({ wins: 0, losses: 1, draws: 0 });
});
