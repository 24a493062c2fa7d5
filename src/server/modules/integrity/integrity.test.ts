import { sql } from "kysely";
import { expect, test } from "vitest";
import { transact } from "../../platform/database/index.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { advanceBattle, ruleOnVotes, screeningDue, viewBattle } from "../battles/index.ts";
import { VOIDS_PER_BATCH } from "../battles/review/voiding.ts";
import { Stage } from "../battles/testing/stage.ts";
import { verifyBattles } from "../battles/verify.ts";
import { writeBallots } from "../battles/votes/write-ballots.ts";
import { pay } from "../ledger/index.ts";
import { newReceipt } from "../voting/receipts.ts";
import { screeningJob } from "./screening.ts";
import { createSearcher, setVoided } from "./searches.ts";

const site = useSite({ env: { SUSPECT_RESULTS: "hold", PAID_CONTESTS: "on" } });
const DAY = 86_400;
const LONG_AGO = { createdAt: new Date(2020, 0) };

const CHROME = { "user-agent": "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36" };

/** Each on their own phone, in their own time. */
async function fansVote(stage, entrant, count) {
  for (let n = 0; n < count; n++) {
    const fan = await site.user({ ...LONG_AGO, email: `${newReceipt().replace(/\W|\d/g, "")}@gmail.com` });
    await fan.post("/api/battles/vote", { battleId: stage.id, entryId: entrant.entry.id }, CHROME);
  }
}

/** Ana has three fans and Ben one, and a script casts eight votes for the one named. */
async function stuffed(favoured, terms = {}) {
  const [moderator, stage] = [await site.user({ role: "moderator" }), await Stage.filled(site, terms)];
  await fansVote(stage, stage.ana, 3);
  await fansVote(stage, stage.ben, 1);
  await stage.crowdVotes(stage[favoured], 8);
  await site.moveClock(600);
  const report = () => moderator.get(`${stage.path}/integrity`);
  const rule = (action, body) =>
    moderator.post(`${stage.path}/${action}`, { reason: "Looked at it", ...body });
  return { moderator, stage, report, rule };
}

const kindsOf = async (user) => (await user.get("/api/notifications")).map(({ kind }) => kind);

test("a result that a ring decides is held, corrected, undone, and ended by a moderator", async () => {
  const { moderator, stage, report, rule } = await stuffed("ben");
  const [ana, ben] = [stage.ana.entry, stage.ben.entry];
  const held = { status: "review", winnerEntryId: ben.id, heldUntil: expect.any(String) };
  expect(await stage.read()).toMatchObject(held);
  for (const user of [moderator, stage.ana, stage.ben]) expect(await kindsOf(user)).toContain("battle_held");
  for (const entrant of [stage.ana, stage.ben]) await entrant.post(`${stage.path}/accept`);
  await site.moveClock(2 * DAY);
  expect(await stage.read()).toMatchObject(held);

  const queue = async () => [
    await moderator.get("/api/admin/held-results"),
    (await moderator.get("/api/admin/overview")).waiting.heldResults,
  ];
  expect(await queue()).toMatchObject([[{ path: `/battle/${stage.id}` }], 1]);

  const { groups, counted, without, timeline } = await report();
  expect([counted.verdict, without.verdict]).toEqual([ben.side, ana.side]);
  expect(groups).toMatchObject([{ votes: 8, split: { [ben.side]: 8, [ana.side]: 0 }, changesResult: true }]);
  expect(groups[0].evidence[0]).toMatchObject({ kind: "no_browser", voters: 8, isDecisive: true });
  expect([timeline.votes, groups[0].timeline].map((bars) => bars.reduce((sum, bar) => sum + bar))).toEqual([
    12, 8,
  ]);

  const group = { group: groups[0].key };
  await rule("void", group);
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({
    status: "review",
    winnerEntryId: ana.id,
    heldUntil: null,
    totalVotes: 4,
  });
  expect(await report()).toMatchObject({ groups: [], voidedGroups: [{ votes: 8 }], suspicious: 0 });

  expect(await queue()).toEqual([[], 0]);

  await rule("restore", group);
  await site.drainJobs();
  expect(await refusal(stage.act(moderator, "restore", { ...group, reason: "Again" }))).toBe(
    "409 no_such_group",
  );
  expect(await stage.read()).toMatchObject({ ...held, totalVotes: 12 });
  const { ballots } = await moderator.get(`${stage.path}/ballots`);
  expect(ballots.filter(({ voidReason }) => voidReason)).toEqual([]);

  await rule("void", group);
  expect(await moderator.get("/api/admin/voided-votes")).toMatchObject([
    { votes: 8, isUndone: false },
    { votes: 8, isUndone: true },
  ]);
  await rule("rulings", { action: "uphold" });
  expect(await stage.read()).toMatchObject({
    status: "completed",
    winnerEntryId: ana.id,
    entries: [{ forfeited: false }, { forfeited: false }],
  });
  expect(await refusal(stage.act(moderator, "restore", { ...group, reason: "Late" }))).toBe(
    "409 already_ended",
  );
  expect(await verifyBattles(site.db)).toEqual([]);
});

test("voting shows as closed while the search runs, with no result yet", async () => {
  const stage = await Stage.filled(site);
  await stage.crowdVotes(stage.ana, 8);
  await transact(site.db, async (tx) => {
    await tx
      .updateTable("battles")
      .set({ roundEndsAt: new Date(0) })
      .where("id", "=", stage.id)
      .execute();
    await advanceBattle(site.platform, tx, stage.id);
    expect(await viewBattle(tx, stage.id, null)).toMatchObject({
      status: "live",
      isActive: false,
      outcome: null,
    });
  });
});

/** Ends voting, and drops the job that would search its votes. */
async function closeUnsearched(stage) {
  await transact(site.db, async (tx) => {
    await sql`update battles set round_ends_at = site_now() where id = ${stage.id}`.execute(tx);
    await advanceBattle(site.platform, tx, stage.id);
    await sql`select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
      where task_identifier = 'integrity:screen'`.execute(tx);
  });
}

test("the panel is closed during the search, and a search that was lost is made again", async () => {
  const panel = await site.users(3);
  const [judge, stage] = [
    panel[0],
    await Stage.filled(site, { judges: panel.map(({ username }) => username) }),
  ];
  await fansVote(stage, stage.ana, 1);
  await stage.crowdVotes(stage.ben, 8);
  await closeUnsearched(stage);
  const entryId = stage.ben.entry.id;
  expect(await refusal(stage.act(judge, "pick", { entryId }))).toBe("409 voting_closed");
  expect(await refusal(judge.send("DELETE", `${stage.path}/judges/me`))).toBe("409 voting_closed");

  await site.moveClock(900);
  expect(await stage.read()).toMatchObject({ status: "live", isActive: false });
  await site.runJob("integrity:resume");
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ status: "review", heldUntil: expect.any(String) });
});

test.each([
  ["disqualify", { status: "completed", outcome: "forfeit" }],
  ["cancel", { status: "cancelled" }],
])("a moderator can %s during the search, and its answer then changes nothing", async (action, ending) => {
  const [moderator, stage] = [await site.user({ role: "moderator" }), await Stage.filled(site)];
  await fansVote(stage, stage.ana, 1);
  await stage.crowdVotes(stage.ben, 8);
  await closeUnsearched(stage);
  await moderator.post(`${stage.path}/rulings`, {
    action,
    entryId: stage.ben.entry.id,
    reason: "A stolen clip",
  });
  await site.platform.jobs.announce(site.db, screeningDue, { battleId: stage.id });
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ ...ending, heldUntil: null });
});

test("a search that began before an extension doesn't pass the votes cast in it", async () => {
  const [moderator, stage] = [await site.user({ role: "moderator" }), await Stage.filled(site)];
  await fansVote(stage, stage.ana, 5);
  await closeUnsearched(stage);
  const search = createSearcher(site.platform);
  const slowJob = screeningJob(site.platform, async (poll) => {
    const timeline = await search(poll);
    await moderator.post(`${stage.path}/rulings`, { action: "extend", seconds: 600, reason: "An outage" });
    await stage.crowdVotes(stage.ben, 8);
    await closeUnsearched(stage);
    return timeline;
  });
  await slowJob.run({ battleId: stage.id }, { signal: new AbortController().signal });
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ status: "review", heldUntil: expect.any(String) });
});

test("a moderator on the panel either picks or referees, and the report names no leader over a secret pick", async () => {
  const [picking, ruling] = [await site.user({ role: "moderator" }), await site.user({ role: "moderator" })];
  const stage = await Stage.filled(site, {
    judges: [picking, ruling, await site.user()].map(({ username }) => username),
  });
  await stage.crowdVotes(stage.ben, 8);
  const [report, pick] = [`${stage.path}/integrity`, { entryId: stage.ana.entry.id }];
  expect(await refusal(picking.send("GET", report))).toBe("403 involved");
  await picking.post(`${stage.path}/pick`, pick);

  await ruling.post(`${stage.path}/rulings`, { action: "extend", seconds: 600, reason: "An outage" });
  expect(await refusal(stage.act(ruling, "pick", pick))).toBe("403 involved");
  expect(await ruling.get(report)).toMatchObject({
    counted: null,
    groups: [{ changesResult: null, split: { [stage.ben.entry.side]: 8 } }],
  });
});

test("rings are forgotten on time where no vote has a trace left", async () => {
  const { stage, report } = await stuffed("ana");
  await sql`update votes set network_hash = null where battle_id = ${stage.id}`.execute(site.db);
  expect((await report()).groups).toHaveLength(1);
  await site.moveClock(7 * DAY);
  await site.runJob("integrity:sweep");
  expect((await report()).groups).toEqual([]);
});

test("a voter is told of a hold and of no winner, and then of the corrected result", async () => {
  const [moderator, fan] = [await site.user({ role: "moderator" }), await site.user(LONG_AGO)];
  const stage = await Stage.filled(site);
  await fan.post("/api/battles/vote", { battleId: stage.id, entryId: stage.ana.entry.id }, CHROME);
  await stage.crowdVotes(stage.ben, 8);
  await site.moveClock(600);
  const inbox = async () => JSON.stringify(await fan.get("/api/notifications"));
  expect(await inbox()).toContain("It is on hold");
  expect(await fan.get("/api/me/votes")).toMatchObject([{ isHeld: true }]);
  expect(await fan.get("/api/me/votes/record")).toMatchObject({ decided: 0 });

  const [{ key }] = (await moderator.get(`${stage.path}/integrity`)).groups;
  await moderator.post(`${stage.path}/void`, { group: key, reason: "A script" });
  await site.drainJobs();
  expect(await inbox()).toMatch(/Your pick, [^"]+, won/);
  expect(await inbox()).not.toContain("lost");
  expect(await fan.get("/api/me/votes")).toMatchObject([{ isHeld: false, result: "won" }]);
});

test("a held prize stays in escrow and moves no rating, and then goes to the corrected winner", async () => {
  const [moderator, [host, ana, ben]] = [await site.user({ role: "moderator" }), await site.users(3)];
  const grant = { key: `grant:${host.id}`, kind: "grant", memo: "Test", from: "treasury", to: host.id };
  await pay(site.platform, site.db, { ...grant, amount: 1000 });
  const stage = await Stage.open(site, { prize: 1000 }, { host, ana, ben });
  for (const entrant of [ana, ben]) await stage.enter(entrant);
  await fansVote(stage, ana, 3);
  await stage.crowdVotes(ben, 8);
  await site.moveClock(600);
  for (const entrant of [ana, ben]) await entrant.post(`${stage.path}/accept`);
  await site.moveClock(2 * DAY);
  const earnings = () => Promise.all([ana, ben].map(async (user) => (await user.get("/api/wallet")).earned));
  expect(await earnings()).toEqual([0, 0]);
  expect(await ben.get(`/api/users/${ben.id}/ratings/history`)).toEqual([]);

  const [{ key }] = (await moderator.get(`${stage.path}/integrity`)).groups;
  await moderator.post(`${stage.path}/void`, { group: key, reason: "A script" });
  await site.drainJobs();
  await site.moveClock(DAY);
  expect(await earnings()).toEqual([1000, 0]);
  expect(await verifyBattles(site.db)).toEqual([]);
});

test("stuffing the winner's side forces no review", async () => {
  const { stage, report } = await stuffed("ana");
  expect(await stage.read()).toMatchObject({ status: "completed", winnerEntryId: stage.ana.entry.id });
  expect(await report()).toMatchObject({ suspicious: 8, changesResult: false });
});

test("a held result stands after seven days, and keeps a review of its own when it is upheld", async () => {
  const [lapsing, upheld] = [await stuffed("ben"), await stuffed("ben", { review: true })];
  await upheld.rule("rulings", { action: "uphold" });
  expect(await upheld.stage.read()).toMatchObject({ status: "review", heldUntil: null });
  await site.moveClock(6 * DAY);
  expect([(await lapsing.stage.read()).status, (await upheld.stage.read()).status]).toEqual([
    "review",
    "completed",
  ]);
  await site.moveClock(DAY);
  expect(await lapsing.stage.read()).toMatchObject({
    status: "completed",
    winnerEntryId: lapsing.stage.ben.entry.id,
  });
});

test("a ring's votes in every round are one group, and one seen earlier is voided as it was seen", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site, { votingMode: "rounds", totalRounds: 3 });
  const ring = await Promise.all(Array.from({ length: 6 }, () => site.user()));
  for (const sock of ring) await stage.vote(sock, stage.ben);
  const [seen] = (await moderator.get(`${stage.path}/integrity`)).groups;
  await site.moveClock(600);
  for (const sock of ring) await stage.vote(sock, stage.ana);
  expect((await moderator.get(`${stage.path}/integrity`)).groups).toMatchObject([
    { voters: 6, votes: 12, split: null, without: null },
  ]);
  await moderator.post(`${stage.path}/void`, { group: seen.key, reason: "A script" });
  expect(await moderator.get(`${stage.path}/integrity`)).toMatchObject({
    voided: 6,
    groups: [{ votes: 6, round: 2 }],
    voidedGroups: [{ votes: 6, round: 1 }],
  });
});

test("a ring is reported without giving away a hidden split, and voiding it changes the result", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site, { votingMode: "timed", review: true });
  await fansVote(stage, stage.ana, 2);
  await stage.crowdVotes(stage.ben, 5);
  const report = () => moderator.get(`${stage.path}/integrity`);
  expect(await report()).toMatchObject({ suspicious: 5, changesResult: null, groups: [{ entryId: null }] });
  expect(await refusal(stage.host.send("GET", `${stage.path}/integrity`))).toBe("403 role_required");

  await site.moveClock(600);
  expect(await stage.read()).toMatchObject({ status: "review", winnerEntryId: stage.ben.entry.id });
  const { groups, changesResult } = await report();
  expect([changesResult, groups[0].signs]).toEqual([true, ["new_accounts", "shared_network"]]);
  const order = { group: groups[0].key, reason: "Five accounts made by one person" };
  await moderator.post(`${stage.path}/void`, order);
  expect(await refusal(stage.act(moderator, "void", order))).toBe("409 no_such_group");
  expect(await stage.read()).toMatchObject({ winnerEntryId: stage.ana.entry.id, totalVotes: 2 });
  expect((await site.guest().get(`${stage.path}/review`)).rulings).toMatchObject([{ reason: order.reason }]);

  await site.moveClock(DAY);
  for (const [days, hasTraces] of [
    [6, true],
    [1, false],
  ]) {
    await site.moveClock(days * DAY);
    await site.runJob("integrity:sweep");
    expect(await report()).toMatchObject({ votes: 7, voided: 5, hasTraces });
  }
});

test("a large ring is voided in batches, and no result is reached on a half-voided count", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site);
  await stage.vote(await site.user(LONG_AGO), stage.ana);
  const size = 5_200;
  const { rows } = await sql`
    insert into users (username, name, email, birth_date)
    select 'bot' || n, 'Bot', 'bot' || n || '@example.com', '1995-04-02' from generate_series(1, ${size}) n
    returning id`.execute(site.db);
  const vote = {
    battleId: stage.id,
    entryId: stage.ben.entry.id,
    voteType: "like",
    networkHash: "farm",
    deviceHash: "one",
  };
  await writeBallots(
    site.db,
    rows.map(({ id }) => ({ ...vote, userId: id, receipt: newReceipt() })),
    "wait",
  );
  const { groups } = await moderator.get(`${stage.path}/integrity`);
  expect(groups).toMatchObject([{ votes: size }]);

  // The window ends before any job has run.
  const viewer = { id: moderator.id, role: "moderator" };
  await transact(site.db, async (tx) => {
    await ruleOnVotes(
      { ...site.platform, db: tx },
      stage.id,
      viewer,
      { action: "void", reason: "A farm" },
      () => setVoided(tx, `battle:${stage.id}`, groups[0].key, true),
    );
    await site.moveClockOnly(600);
    await advanceBattle(site.platform, tx, stage.id);
    expect(await viewBattle(tx, stage.id, null)).toMatchObject({
      outcome: null,
      totalVotes: size + 1 - VOIDS_PER_BATCH,
    });
  });
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ winnerEntryId: stage.ana.entry.id, totalVotes: 1 });
});
