import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { Mailbox } from "../../testing/mailbox.ts";
import { startPushService } from "../notifications/testing/push-service.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";
import { sendBattleNews } from "./news.ts";
import { Stage } from "./testing/stage.ts";

const [mailbox, pushes] = [await Mailbox.start(), await startPushService()];
afterAll(() => Promise.all([mailbox.stop(), pushes.stop()]));
const site = useSite({ env: { SMTP_URL: mailbox.url, PUSH_ORIGINS: pushes.origin } });
const HOUR = 60 * 60;

async function lines(reader) {
  await site.drainJobs();
  return (await reader.get("/api/notifications")).map(({ kind, detail }) => `${kind}: ${detail}`);
}

async function named(terms) {
  const [host, ana, ben] = [
    await site.user(),
    await site.user({ name: "Ana" }),
    await site.user({ name: "Ben" }),
  ];
  return Stage.open(site, terms, { host, ana, ben });
}

async function fill(stage) {
  await stage.enter(stage.ana);
  await stage.enter(stage.ben);
  return stage;
}

test("a lead that changes under review, and changes back, is told each time and only once", async () => {
  const [stage, moderator] = [
    await fill(await named({ review: true })),
    await site.user({ role: "moderator" }),
  ];
  const [fan] = await stage.crowdVotes(stage.ana, 1);
  await stage.playRound(0, 0);
  for (const votes of [
    [0, 2],
    [2, 0],
  ]) {
    await moderator.post(`${stage.path}/rulings`, { action: "extend", seconds: 600, reason: "Outage" });
    await stage.playRound(...votes);
  }
  await sendBattleNews(site.platform, site.db, { battleId: stage.id });
  await site.drainJobs();

  const leads = async ({ id }) => {
    const { rows } = await sql`
      select facts ->> 'event' as event from notifications
      where user_id = ${id} and source ~ '^(entry|corrected):' order by id`.execute(site.db);
    return rows.map(({ event }) => event);
  };
  expect(await leads(stage.ana)).toEqual(["you_lead", "led_by", "you_lead"]);
  expect(await leads(fan)).toEqual(["pick_won", "pick_lost", "pick_won"]);
  expect((await lines(stage.ana)).filter((line) => line.includes("You won!"))).toHaveLength(2);
});

test("a voter is called to the next round, and hears how their last pick did, unless they stop it", async () => {
  const stage = await fill(await named({ votingMode: "rounds", totalRounds: 3 }));
  const { ana, ben, path } = stage;
  const [loyal, fickle, follower, muted, off] = await site.users(5);
  for (const fan of [loyal, follower, muted, off]) await stage.vote(fan, ana);
  await stage.vote(fickle, ana);
  await follower.post(`${path}/follow`);
  expect(await muted.get(`${path}/follow`)).toEqual({ isFollowing: true, isMuted: false });
  await muted.delete(`${path}/follow`);
  expect(await muted.get(`${path}/follow`)).toEqual({ isFollowing: false, isMuted: true });
  for (const kind of ["vote_result", "vote_next"])
    await off.patch(`/api/notification-settings/${kind}`, { inbox: false });

  await stage.playRound(0, 0);
  expect(await lines(loyal)).toEqual(["vote_next: Round 2 of 3 has opened."]);
  await stage.vote(fickle, ben);
  await stage.playRound(2, 0);
  expect(await lines(loyal)).toEqual(["vote_next: Round 2 of 3 has opened."]);
  expect(await lines(fickle)).toEqual(["vote_next: Round 3 of 3 has opened."]);

  await stage.playRound(0, 0);
  expect(await lines(loyal)).toEqual(["vote_result: Your pick, Ana, won."]);
  expect(await lines(fickle)).toEqual(["vote_result: Your pick lost to Ana."]);
  expect((await lines(follower)).filter((line) => /result|next/.test(line))).toEqual(await lines(loyal));
  expect([await lines(muted), await lines(off)]).toEqual([[], []]);
});

test("a provisional result says so, and its line becomes the final one; a cancellation is told too", async () => {
  const [stage, dropped] = [await fill(await named({ review: true })), await fill(await named())];
  const [[fan], [other]] = [await stage.crowdVotes(stage.ana, 1), await dropped.crowdVotes(dropped.ana, 1)];
  await dropped.act(await site.user({ role: "moderator" }), "cancel", { reason: "Wrong clips" });
  await stage.playRound(0, 1);
  expect(await lines(fan)).toEqual(["vote_result: It's a draw. The result is under review."]);
  for (const entrant of [stage.ana, stage.ben]) await stage.act(entrant, "accept");
  expect(await lines(fan)).toEqual(["vote_result: It's a draw."]);
  expect(await lines(other)).toEqual(["vote_result: It was cancelled, so nobody wins."]);
});

test("followers of either creator, or both, hear once that the battle is open; its voters, of the rematch", async () => {
  const stage = await named();
  const { ana, ben, host } = stage;
  const [both, watcher, muter, voter] = await site.users(4);
  for (const fan of [both, watcher, muter, host]) await fan.post(`/api/users/${ana.id}/follow`);
  await both.post(`/api/users/${ben.id}/follow`);
  await muter.post(`/api/users/${ana.id}/mute`);
  await watcher.post(`${stage.path}/follow`);
  await fill(stage);
  expect(await lines(both)).toEqual(["creator_battle: Voting is open."]);
  expect(await lines(watcher)).toEqual(["battle_started: Voting is open."]);
  expect((await lines(host)).join()).not.toContain("creator_battle");
  expect(await lines(muter)).toEqual([]);

  for (const fan of [both, voter]) await stage.vote(fan, ana);
  await stage.playRound(0, 0);
  const { id } = await host.post(`${stage.path}/rematch`);
  for (const entrant of [ana, ben])
    await entrant.post(`/api/battles/${id}/entries`, { mediaId: await site.video(entrant) });
  expect(await lines(voter)).toEqual([
    "vote_next: The rematch has begun.",
    "vote_result: Your pick, Ana, won.",
  ]);
  expect(await lines(both)).toHaveLength(2);
  expect((await voter.get("/api/notifications"))[0].path).toBe(`/battle/${id}`);
});

test("the voters of a match hear once of its winner's next", async () => {
  const [host, fan, ...entrants] = await site.users(6);
  const cup = await cupsOn(site).open(host, {}, entrants);
  await host.post(`${cup.path}/start`);
  for (const { battleId } of (await cup.read()).matches.slice(0, 2)) {
    const [entry] = await fan.get(`/api/battles/${battleId}/entries`);
    await fan.post("/api/battles/vote", { battleId, entryId: entry.id });
  }
  await site.moveClock(60);
  const calls = (await fan.get("/api/notifications")).filter(({ kind }) => kind === "vote_next");
  expect(calls).toMatchObject([
    {
      detail: expect.stringMatching(/next match/),
      path: `/battle/${(await cup.read()).matches[2].battleId}`,
    },
  ]);
});

test("an evening of results makes a push an hour and one letter, of what is still unread", async () => {
  const [fan, reader] = [await site.user({ emailVerified: true }), await site.user({ emailVerified: true })];
  const phone = pushes.newDevice();
  await fan.put("/api/push-subscription", phone.subscription);
  const cast = await named();
  async function playBattles(count, title) {
    for (let n = 0; n < count; n++) {
      const stage = await fill(await Stage.open(site, { title, roundSeconds: 60 }, cast));
      for (const voter of [fan, reader]) await stage.vote(voter, stage.ana);
    }
    await site.moveClock(60);
    await site.moveClock(60);
    const [{ id: upTo }] = await reader.get("/api/notifications");
    await reader.post("/api/notifications/read", { upTo });
  }

  await playBattles(3, "Early");
  expect(phone.notices).toMatchObject([
    { title: "Early has a result", body: "Your pick, Ana, won. 2 more updates are in your inbox." },
  ]);
  await playBattles(1, "Late");
  expect(phone.notices).toHaveLength(1);
  await site.moveClock(HOUR);
  expect(phone.notices.slice(1)).toMatchObject([
    { title: "Late has a result", body: "Your pick, Ana, won." },
  ]);
  expect(mailbox.to(fan.email)).toMatchObject([{ subject: "Late has a result, and 3 more updates" }]);

  await playBattles(1, "Last");
  await site.moveClock(HOUR);
  expect(mailbox.to(fan.email)).toHaveLength(1);
  await site.moveClock(23 * HOUR);
  const [, { subject, text }] = mailbox.to(fan.email);
  expect([subject, mailbox.to(reader.email)]).toEqual(["Last has a result", []]);

  await site.guest().post(text.match(/\/api\/unsubscribe\S+/)[0]);
  const settings = await fan.get("/api/notification-settings");
  expect(settings.filter(({ email }) => email === false).map(({ kind }) => kind)).toEqual([
    "vote_result",
    "vote_next",
    "creator_battle",
  ]);
});

test("more voters than a batch holds are all told, and guests' votes are passed over", async () => {
  const stage = await fill(await named({ voters: "anyone" }));
  await stage.vote(site.guest(), stage.ana);
  await sql`
    with crowd as (
      insert into users (username, name, email, birth_date)
      select 'crowd' || n, 'Fan', n || '@example.com', '1990-01-01' from generate_series(1, 600) n returning id
    ), cast_votes as (
      insert into votes (battle_id, user_id, round, entry_id, vote_type, receipt)
      select ${stage.id}, id, 1, ${stage.ana.entry.id}, 'like', '0000-0000-0000-' || lpad(id::text, 4, '0') from crowd
    ) update tallies set votes = votes + 600 where entry_id = ${stage.ana.entry.id}`.execute(site.db);
  await stage.playRound(0, 0);
  await site.moveClock(5);
  const told = site.db
    .selectFrom("notifications")
    .select("id")
    .where((eb) => eb.and({ subject: `battle:${stage.id}`, kind: "vote_result" }));
  expect(await told.execute()).toHaveLength(600);
});
