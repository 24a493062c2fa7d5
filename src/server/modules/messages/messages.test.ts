import { expect, test } from "vitest";
import { MESSAGE_LIMITS, MESSAGES_SIGNAL } from "../../../contract/messages.ts";
import { freshKey, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { befriend } from "../social/testing/befriend.ts";

const site = useSite();

const SENT = "200 undefined";
const withPerson = ({ username }, rest = "") => `/api/conversations/with/${username}${rest}`;
const counts = (person) => person.get("/api/conversations/counts");
const history = (reader, other, query = "") => reader.get(withPerson(other, `/messages${query}`));
const send = (from, to, fields = {}, headers = {}) =>
  refusal(from.send("POST", withPerson(to, "/messages"), { content: "Hi", ...fields }, headers));

test("friends' messages arrive live and once, are paged and counted, and are theirs alone", async () => {
  const [ana, ben, cy] = await site.users(3);
  await befriend(ana, ben);
  const live = await ben.listen(`user:${ben.id}`);
  const key = freshKey();
  expect(await Promise.all([1, 2, 3].map(() => send(ana, ben, { content: "one" }, key)))).toEqual([
    SENT,
    SENT,
    SENT,
  ]);
  for (const content of ["two", "three"]) await send(ana, ben, { content });
  expect(await send(ana, ben, { content: " \u200b" })).toBe("400 empty_message");
  await expect.poll(() => live.updates.some(({ signals }) => signals[MESSAGES_SIGNAL])).toBe(true);

  const page = await history(ben, ana, "?limit=2");
  expect(page.map(({ content }) => content)).toEqual(["three", "two"]);
  expect(await history(ana, ben, `?before=${page[1].id}`)).toMatchObject([{ content: "one", isMine: true }]);
  expect(await history(cy, ana)).toEqual([]);
  expect([(await counts(ben)).unread, (await counts(ana)).unread]).toEqual([3, 0]);

  for (const upTo of [page[1].id, 1]) await ben.post(withPerson(ana, "/read"), { upTo });
  expect(await ben.get("/api/conversations")).toMatchObject([{ preview: "three", unread: 1 }]);
});

test("a stranger's messages are a capped request, and declining looks like waiting", async () => {
  const [ana, ben] = await site.users(2);
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => send(ana, ben)));
  expect(replies.filter((reply) => reply === SENT)).toHaveLength(MESSAGE_LIMITS.untilAccepted);
  expect([await counts(ben), await ben.get("/api/conversations")]).toEqual([{ unread: 0, requests: 1 }, []]);

  const waiting = await ana.get(withPerson(ben));
  await ben.post(withPerson(ana, "/decline"));
  await ana.post(withPerson(ben, "/accept"));
  expect([await ana.get(withPerson(ben)), await send(ana, ben)]).toEqual([waiting, "403 not_accepted"]);
  expect(await ben.get("/api/conversations?box=requests")).toEqual([]);

  await ben.post(withPerson(ana, "/accept"));
  expect([await send(ana, ben), await counts(ben)]).toEqual([SENT, { unread: 4, requests: 0 }]);
});

test("one person can start only so many requests in a day", async () => {
  const [ana, last, ...strangers] = await site.users(MESSAGE_LIMITS.requestsPerDay + 2);
  await Promise.all(strangers.map((stranger) => send(ana, stranger)));
  expect(await send(ana, last)).toBe("409 too_many_requests");
  await send(strangers[0], ana);
  expect(await send(ana, last)).toBe(SENT);
});

test("under 18, messages are between friends, for as long as they are friends", async () => {
  const [adult, teen] = [
    await site.user(),
    await site.user({ birthDate: `${new Date().getFullYear() - 15}-01-01` }),
  ];
  const bothWays = async () => [await send(adult, teen), await send(teen, adult)];
  expect(await bothWays()).toEqual(["403 friends_only", "403 under_age"]);
  await befriend(adult, teen);
  expect(await bothWays()).toEqual([SENT, SENT]);
  await teen.delete(`/api/friends/${adult.id}`);
  expect(await send(adult, teen)).toBe("403 friends_only");
});

test("a block stops everything, both ways", async () => {
  const [ana, ben] = await site.users(2);
  await send(ana, ben);
  await send(ben, ana);
  await ben.post(`/api/users/${ana.id}/block`);
  for (const [one, other] of [
    [ana, ben],
    [ben, ana],
  ]) {
    expect(await send(one, other)).toBe("404 not_found");
    expect(await refusal(one.send("GET", withPerson(other, "/messages")))).toBe("404 not_found");
    expect([await one.get("/api/conversations"), await counts(one)]).toEqual([
      [],
      { unread: 0, requests: 0 },
    ]);
  }
});

test("a shared battle shows each reader only what they may see of it", async () => {
  const stage = await Stage.open(site);
  const { ana, ben, id } = stage;
  await stage.enter(ana);
  expect(await send(ana, ben, { attachment: { kind: "battle", id: 999_999 } })).toBe("404 not_found");
  await send(ana, ben, { content: "", attachment: { kind: "battle", id } });
  const clipsSeen = async (...pair) => (await history(...pair))[0].attachment.battle.entries[0].clips.length;
  expect([await clipsSeen(ana, ben), await clipsSeen(ben, ana)]).toEqual([1, 0]);
});
