import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { NOTIFICATION_LIMITS, NOTIFICATIONS_SIGNAL } from "../../../contract/notifications.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Mailbox } from "../../testing/mailbox.ts";
import { Stage } from "../battles/testing/stage.ts";
import { befriend } from "../social/testing/befriend.ts";

const mailbox = await Mailbox.start();
afterAll(() => mailbox.stop());
const site = useSite({ env: { SMTP_URL: mailbox.url } });

async function inbox(person, query = "") {
  await site.drainJobs();
  return person.get(`/api/notifications${query}`);
}
const kinds = async (person) => (await inbox(person)).map(({ kind }) => kind);
const unread = async (person) => (await person.get("/api/notifications/unread")).count;
const follow = (fan, star) => fan.post(`/api/users/${star.id}/follow`);
const invite = (host, { username }) =>
  host.post("/api/battles", { title: "Floor final", arena: "dance", invite: [username] });

test("follows arrive live as one group, once each, and a read group is closed", async () => {
  const [star, late, ...fans] = await site.users(6);
  const live = await star.listen(`user:${star.id}`);
  for (const fan of fans) await follow(fan, star);
  await fans[0].delete(`/api/users/${star.id}/follow`);
  await follow(fans[0], star);
  const [group, ...rest] = await inbox(star);
  expect([group.actorCount, group.actors.length, rest.length, await unread(star)]).toEqual([4, 3, 0, 1]);
  await expect.poll(() => live.updates.some(({ signals }) => signals[NOTIFICATIONS_SIGNAL])).toBe(true);

  await follow(late, star);
  await site.drainJobs();
  await late.post(`/api/notifications/${group.id}/read`);
  expect(await inbox(star)).toMatchObject([{ actorCount: 5 }]);
  await star.post(`/api/notifications/${group.id}/read`);
  const [newest] = await inbox(star, "?limit=1");
  expect(newest).toMatchObject({ isRead: false, actorCount: 1, path: `/profile/${late.username}` });
  expect(await inbox(star, `?before=${newest.id}`)).toMatchObject([{ isRead: true, actorCount: 4 }]);
  await star.post("/api/notifications/read", { upTo: newest.id });
  expect(await unread(star)).toBe(0);
});

test("a later block or mute hides what someone caused, and a kind can be turned off", async () => {
  const [ana, ben, cy] = await site.users(3);
  await befriend(ben, ana);
  await follow(cy, ana);
  expect((await kinds(ana)).sort()).toEqual(["follow", "friend_request"]);
  expect(await kinds(ben)).toEqual(["friend_accepted"]);
  await ben.post(`/api/users/${ana.id}/block`);
  await ana.post(`/api/users/${cy.id}/mute`);
  expect([await kinds(ana), await unread(ana)]).toEqual([[], 0]);

  await cy.patch("/api/notification-settings/follow", { inbox: false });
  await follow(ben, cy);
  expect(await kinds(cy)).toEqual([]);
});

test("a comment tells the host, entrants and whoever it mentions, until it is deleted", async () => {
  const stage = await Stage.open(site);
  const { host, ana, ben } = stage;
  await stage.enter(ana);
  const content = `Watch this, @${ben.username.toUpperCase()} and @${host.username}.`;
  const { id } = await host.post(`${stage.path}/comments`, { content });
  expect(await inbox(ana)).toMatchObject([{ kind: "comment", detail: content, path: `/battle/${stage.id}` }]);
  expect([await kinds(ben), await kinds(host)]).toEqual([["mention"], ["entrant_joined"]]);
  await host.delete(`/api/comments/${id}`);
  expect([await kinds(ana), await kinds(ben)]).toEqual([[], []]);
});

test("a battle's news reaches every follower, whatever the blocks, and only entrants by email", async () => {
  const stage = await Stage.open(site, { votingMode: "rounds", totalRounds: 3 });
  const { host, ana, ben } = stage;
  await sql`
    with crowd as (
      insert into users (username, name, email, birth_date)
      select 'crowd' || n, 'Crowd', n || '@example.com', '1990-01-01' from generate_series(1, 600) n returning id)
    insert into battle_follows select ${stage.id}, id from crowd`.execute(site.db);
  const [fan, leaver] = await site.users(2);
  const verified = [ana.id, fan.id];
  await site.db.updateTable("users").set({ emailVerified: true }).where("id", "in", verified).execute();
  for (const person of [fan, leaver, ana]) await person.post(`${stage.path}/follow`);
  await leaver.delete(`${stage.path}/follow`);
  for (const { id } of [host, ana]) await fan.post(`/api/users/${id}/block`);

  await stage.enter(ana);
  await stage.enter(ben);
  for (let round = 1; round <= 3; round++) await stage.playRound(1, 0);
  for (const person of [host, ana, ben, fan]) {
    expect((await kinds(person)).slice(0, 3)).toEqual(["battle_result", "battle_round", "battle_started"]);
  }
  expect((await inbox(ana))[0].detail).toBe("You won!");
  expect(await kinds(leaver)).toEqual([]);
  const subjects = ({ email }) => mailbox.to(email).map(({ subject }) => subject);
  expect([ana, ben, fan].map(subjects)).toEqual([
    ["Floor final is live", "Floor final has a result"],
    [],
    [],
  ]);
});

test("an entrant hears of a failed clip and of a cancellation, which its host doesn't", async () => {
  const stage = await Stage.open(site);
  const finish = await stage.enterUnfinished(stage.ana);
  await finish({ status: "failed" });
  await stage.act(stage.host, "cancel");
  expect([await kinds(stage.ana), await kinds(stage.host)]).toEqual([
    ["battle_cancelled", "clip_failed"],
    ["entrant_joined"],
  ]);
});

test("a letter's link unsubscribes on a form POST with no login, and never on a GET", async () => {
  const [host, ana] = [await site.user(), await site.user({ emailVerified: true })];
  const lettersAfterInviting = async () => {
    await invite(host, ana);
    await site.drainJobs();
    return mailbox.to(ana.email);
  };
  const [letter] = await lettersAfterInviting();
  const url = letter.headers["list-unsubscribe"].slice(1, -1);
  const opened = await fetch(url, { redirect: "manual" });
  expect(opened.headers.get("location")).toMatch(/^\/unsubscribe\?token=/);
  const altered = url.replace(`token=${ana.id}`, `token=${host.id}`);
  expect(await refusal(site.guest().send("POST", altered))).toBe("400 bad_token");
  expect(await lettersAfterInviting()).toHaveLength(2);

  const body = new URLSearchParams({ "List-Unsubscribe": "One-Click" });
  expect((await fetch(url, { method: "POST", body })).status).toBe(200);
  expect(await lettersAfterInviting()).toHaveLength(2);
  expect(await kinds(ana)).toEqual(["invitation", "invitation", "invitation"]);
});

test("invitations can't flood a mailbox, and old notifications are swept", async () => {
  const { lettersPerHour, keptDays } = NOTIFICATION_LIMITS;
  const [host, ana] = [await site.user(), await site.user({ emailVerified: true })];
  for (let sent = 0; sent <= lettersPerHour; sent++) await invite(host, ana);
  await site.runJob("notifications:sweep");
  expect(await kinds(ana)).toHaveLength(lettersPerHour + 1);
  expect(mailbox.to(ana.email)).toHaveLength(lettersPerHour);

  await site.moveClockOnly(keptDays * 24 * 60 * 60 + 1);
  await site.runJob("notifications:sweep");
  expect(await site.db.selectFrom("notifications").select("id").execute()).toEqual([]);
});
