import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { KIND_OF_EVENT, NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { NOTIFICATIONS_SIGNAL } from "../../../contract/notifications.ts";
import { transact } from "../../platform/database/index.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Mailbox } from "../../testing/mailbox.ts";
import { Stage, secondsAhead } from "../battles/testing/stage.ts";
import { befriend } from "../social/testing/befriend.ts";
import { notify } from "./notify.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });

/** The reader's lines about posts, once the unread count has been checked against the list. */
async function lines(reader) {
  await site.drainJobs();
  const inbox = await reader.get("/api/notifications");
  expect(await reader.get("/api/notifications/unread")).toEqual({ count: inbox.length });
  return inbox
    .filter(({ path }) => path.startsWith("/post/"))
    .map(({ kind, title, detail }) => `${kind} ${title} ${detail}`.trim());
}

test("no two kinds share an event's code", () => {
  const codes = Object.values(NOTIFICATION_KINDS).flatMap(({ events }) => Object.keys(events));
  expect(Object.keys(KIND_OF_EVENT)).toEqual(codes);
});

test("a line follows its post's words and audience, and its author keeps theirs", async () => {
  const [ana, ben] = await site.users(2);
  const { id } = await ana.post("/api/posts", { content: `Gate code 4471 @${ben.username}` });
  const path = `/api/posts/${id}`;
  await ben.post(`${path}/comments`, { content: "On my way" });
  const live = await ben.listen(`user:${ben.id}`);
  await ana.patch(path, { content: "Called off" });
  await expect.poll(() => live.updates.some(({ signals }) => signals[NOTIFICATIONS_SIGNAL])).toBe(true);
  expect(await lines(ben)).toEqual(["mention “Called off”"]);

  await ana.patch(path, { privacy: "friends" });
  expect([await lines(ben), await lines(ana)]).toEqual([[], ["comment “Called off” On my way"]]);
  await befriend(ana, ben);
  expect(await lines(ben)).toEqual(["mention “Called off”"]);
  await ana.delete(`/api/friends/${ben.id}`);
  expect(await lines(ben)).toEqual([]);
  await ana.delete(path);
  expect(await lines(ana)).toEqual([]);
  const stored = await site.db.selectFrom("notifications").selectAll().execute();
  expect(JSON.stringify(stored)).not.toMatch(/Gate|Called|my way/);
});

test("a reply goes once the post's author blocks its writer, and comes back", async () => {
  const [ana, ben, cy] = await site.users(3);
  const comments = `/api/posts/${(await ana.post("/api/posts", { content: "Hi" })).id}/comments`;
  const { id } = await ben.post(comments, { content: "First" });
  await cy.post(comments, { content: "Second", replyTo: id });
  await ana.post(`/api/users/${cy.id}/block`);
  expect(await lines(ben)).toEqual([]);
  await ana.delete(`/api/users/${cy.id}/block`);
  expect(await lines(ben)).toEqual(["reply “Hi” Second"]);
});

test("times are in the reader's zone, or else in UTC by name", async () => {
  const startsAt = await secondsAhead(site, 3600);
  const { ana, ben } = await Stage.filled(site, { startsAt });
  const setZone = (timeZone) => ana.send("PUT", "/api/me/time-zone", { timeZone });
  expect(await refusal(setZone("Mars/Olympus"))).toBe("400 bad_input");
  await setZone("Asia/Tokyo");
  const clock = (hours) => new Date(Date.parse(startsAt) + hours * 3_600_000).toISOString().slice(11, 16);
  expect((await ana.get("/api/notifications"))[0].detail).toMatch(new RegExp(` ${clock(9)}\\.$`));
  expect((await ben.get("/api/notifications"))[0].detail).toMatch(new RegExp(` ${clock(0)} UTC\\.$`));
});

test("a letter is worded as it is sent, and dropped if its reader may no longer see it", async () => {
  const { id, host } = await Stage.open(site);
  const [ana, ben] = [await site.user({ emailVerified: true }), await site.user({ emailVerified: true })];
  await transact(site.db, async (tx) => {
    const to = [ana.id, ben.id];
    await notify(site.platform, tx, { event: "invitation", to, actorId: host.id, subject: `battle:${id}` });
    await sql`update battles set title = 'Second thoughts' where id = ${id}`.execute(tx);
    await sql`insert into blocks (blocker_id, blocked_id) values (${ben.id}, ${host.id})`.execute(tx);
  });
  await site.drainJobs();
  expect(mailbox.to(ana.email)).toMatchObject([{ subject: expect.stringMatching(/to Second thoughts$/) }]);
  expect(mailbox.to(ben.email)).toEqual([]);
});

test("a row from an earlier release keeps its words", async () => {
  const ana = await site.user();
  const words = { title: "$5.00", detail: "Old words", path: "/wallet" };
  const row = {
    userId: ana.id,
    kind: "payout_paid",
    subject: "payout:1",
    source: "",
    groupKey: "",
    shown: true,
  };
  await site.db
    .insertInto("notifications")
    .values({ ...row, ...words })
    .execute();
  expect(await ana.get("/api/notifications")).toMatchObject([words]);
});
