import { sql } from "kysely";
import { expect, test } from "vitest";
import { startApp } from "./app.ts";
import { advanceBattle, enterBattle, viewBattle } from "./modules/battles/index.ts";
import { noteSignal } from "./modules/battles/streamed.ts";
import { Stage, secondsAhead } from "./modules/battles/testing/stage.ts";
import { writeBallots } from "./modules/battles/votes/write-ballots.ts";
import { endChallengeIfDue } from "./modules/challenges/life-cycle.ts";
import { advanceTournament } from "./modules/tournaments/index.ts";
import { cupsOn } from "./modules/tournaments/testing/cup.ts";
import { transact } from "./platform/database/index.ts";
import { CHALLENGE } from "./testing/access/props/contests.ts";
import { moveJobsSql } from "./testing/clock.ts";
import { useSite } from "./testing/index.ts";

const site = useSite();
const { open } = cupsOn(site);
const DAY = 86_400;

/** Stops serving for this long. `meanwhile` acts as a worker would, and two processes then find the gap at once. */
async function goDown(seconds, meanwhile = async () => {}) {
  await site.drainJobs();
  await site.app.stop();
  await site.moveClockOnly(seconds);
  await sql.raw(moveJobsSql(seconds)).execute(site.db);
  await sql`update heartbeat set seen_at = now() - make_interval(secs => ${seconds})`.execute(site.db);
  await meanwhile();
  const stops = await Promise.all([1, 2].map(() => site.platform.uptime.keep(site.modules)));
  for (const stop of stops) await stop();
  site.app = await startApp(site.platform, site.modules);
  await site.app.server.listen({ host: "127.0.0.1", port: Number(new URL(site.url).port) });
  await site.drainJobs();
}

const secondsBetween = (earlier, later) => (Date.parse(later) - Date.parse(earlier)) / 1000;
const countOutages = async () => (await site.db.selectFrom("outages").selectAll().execute()).length;

test("a restart is no outage, and nor is moving the site's clock", async () => {
  const stage = await Stage.filled(site, { roundSeconds: 3600 });
  const { roundEndsAt } = await stage.read();
  await site.moveClock(600);
  await goDown(2);
  expect(await stage.read()).toMatchObject({ roundEndsAt, outageSeconds: 0 });
  expect(await countOutages()).toBe(0);
});

test("an outage is added once to every deadline of a battle, and a worker applies none meanwhile", async () => {
  const [reviewed, disputed] = [
    await Stage.filled(site, { review: true }),
    await Stage.filled(site, { review: true }),
  ];
  await disputed.crowdVotes(disputed.ana, 1);
  await reviewed.playRound(1, 0);
  await disputed.act(disputed.ben, "dispute", { reason: "A vote ring" });
  const live = await Stage.filled(site);
  const unfilled = await Stage.open(site, { startsAt: await secondsAhead(site, 600) });
  const untimed = await Stage.open(site);
  const streamed = await Stage.open(site, { streamed: true });
  const signal = ({ id }, onAir) =>
    noteSignal(site.platform, site.db, { battleId: streamed.id, userId: id }, async () => ({
      streamId: null,
      onAir,
    }));
  for (const creator of [streamed.ana, streamed.ben]) {
    await creator.post(`${streamed.path}/entries`);
    await signal(creator, true);
  }
  await signal(streamed.ana, false);
  const [author, rival] = await site.users(2);
  const post = await author.post("/api/posts", { content: "Top this", mediaId: await site.video(author) });
  const answer = await rival.post(`/api/posts/${post.id}/battle`, { mediaId: await site.video(rival) });
  const deadlines = async () => [
    (await rival.get(`/api/battles/${answer.id}`)).answer.lapsesAt,
    (await live.read()).roundEndsAt,
    (await unfilled.read()).startsAt,
    (await reviewed.read()).reviewEndsAt,
    (await disputed.entryOf(disputed.ben)).disputeHoldsUntil,
    (await streamed.read()).roundEndsAt,
  ];
  const [before, fan] = [await deadlines(), await site.user()];

  await goDown(8 * DAY, async () => {
    for (const { id } of [live, unfilled, reviewed, disputed, streamed, answer])
      await advanceBattle(site.platform, site.db, id);
    // The database is back, and a vote gets there before the heartbeat.
    const ballot = { battleId: live.id, entryId: live.ben.entry.id, userId: fan.id, voteType: "like" };
    const traced = { ...ballot, receipt: "AAAA-BBBB-CCCC-DDDD", networkHash: "home" };
    expect(await writeBallots(site.db, [traced], "wait")).toEqual([null]);
  });

  const { outageSeconds } = await live.read();
  expect([await countOutages(), Math.round(outageSeconds / DAY)]).toEqual([1, 8]);
  expect((await deadlines()).map((time, index) => secondsBetween(before[index], time))).toEqual(
    before.map(() => outageSeconds),
  );
  expect((await streamed.read()).status).toBe("live");
  expect((await untimed.read()).outageSeconds).toBe(0);

  await site.moveClock(700);
  expect(await live.read()).toMatchObject({ status: "completed", winnerEntryId: live.ben.entry.id });
  expect((await unfilled.read()).status).toBe("cancelled");
  expect((await rival.get(`/api/battles/${answer.id}`)).status).toBe("open");
});

test("an outage is added to a tournament's schedule, clip time and wait for an organiser, and to a challenge", async () => {
  const [host, ana, ben, cy, dee] = await site.users(5);
  const cup = await open(host, { schedule: [null, await secondsAhead(site, DAY)] }, [ana, ben, dee]);
  await cy.post(`${cup.path}/entries`, {});
  await host.put(`${cup.path}/seeds`, { userIds: [ana.id, cy.id, dee.id, ben.id] });
  await host.post(`${cup.path}/start`);
  await site.moveClock(60);
  const { id } = await (await site.user({ role: "admin" })).post("/api/challenges", {
    ...CHALLENGE,
    timeLimit: "1 hour",
  });
  const challenge = () => ana.get(`/api/challenges/${id}`);
  await ana.post(`/api/challenges/${id}/join`, { mediaId: await site.video(ana) });
  const deadlines = async () => {
    const { matches, rounds } = await cup.read();
    return [
      matches[0].seedDecidesAt,
      matches[1].clipsDueAt,
      rounds[1].startsAt,
      (await challenge()).deadline,
    ];
  };
  const before = await deadlines();

  await goDown(3 * DAY, async () => {
    await advanceTournament(site.platform, site.db, cup.id);
    await endChallengeIfDue(site.platform, id);
  });

  const { outageSeconds } = await cup.read();
  expect(Math.round(outageSeconds / DAY)).toBe(3);
  expect((await deadlines()).map((time, index) => secondsBetween(before[index], time))).toEqual(
    before.map(() => outageSeconds),
  );
  expect(await challenge()).toMatchObject({ status: "active", myStanding: { state: "waiting" } });
  await site.moveClock(3700);
  expect(await challenge()).toMatchObject({ status: "ended", myStanding: null });
});

test("a window starts when its transaction commits, however long that takes", async () => {
  const stage = await Stage.open(site, { roundSeconds: 60 });
  await stage.enter(stage.ana);
  const mediaId = await site.video(stage.ben);
  await transact(site.db, async (tx) => {
    await enterBattle(site.platform, tx, stage.id, stage.ben.id, [mediaId]);
    await site.moveClockOnly(3600);
  });
  expect((await stage.vote(await site.user(), stage.ana)).status).toBe(200);
});

test("a worker applies no deadline that is later than the last heartbeat, since an outage may have begun", async () => {
  const stage = await Stage.filled(site);
  await goDown(5, async () => {
    const roundEndsAt = await secondsAhead(site, -1);
    await site.db.updateTable("battles").set({ roundEndsAt }).where("id", "=", stage.id).execute();
    await advanceBattle(site.platform, site.db, stage.id);
    expect((await viewBattle(site.db, stage.id, null)).status).toBe("live");
  });
});
