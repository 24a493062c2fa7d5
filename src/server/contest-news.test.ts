// Who is told of each event in a contest. Each step names everyone who hears, so the rest of the cast must not.

import { beforeAll, expect, onTestFinished, test } from "vitest";
import { AUDIENCES as IN_BATTLES } from "./modules/battles/audiences.ts";
import { Stage, secondsAhead } from "./modules/battles/testing/stage.ts";
import { leave, member } from "./modules/privacy/testing/people.ts";
import { stuffedQualifier } from "./modules/qualifiers/testing/stuffed.ts";
import { rankQualifier } from "./modules/tournaments/index.ts";
import { AUDIENCES as IN_TOURNAMENTS } from "./modules/tournaments/news.ts";
import { cupsOn } from "./modules/tournaments/testing/cup.ts";
import { useSite } from "./testing/index.ts";

const site = useSite();
const cups = cupsOn(site);
const HOUR = 60 * 60;
const checked = new Set();

/** Two more judges, since a panel has at least three. */
let panel = [];
beforeAll(async () => {
  panel = (await site.users(2)).map(({ username }) => username);
});

/** People by name, and `told`, which checks who has had which events since it was last called. */
async function castOf(names, roles = {}) {
  const cast = {};
  for (const name of `${names} stranger`.split(" "))
    cast[name] = await site.user({ role: roles[name] ?? "user" });
  let seenId = 0;
  async function told(expected) {
    await site.drainJobs();
    const rows = await site.db
      .selectFrom("notifications")
      .selectAll()
      .where("id", ">", seenId)
      .orderBy("id")
      .execute();
    seenId = rows.at(-1)?.id ?? seenId;
    const heard = {};
    for (const [name, { id }] of Object.entries(cast)) {
      for (const { facts } of rows.filter(({ userId }) => userId === id)) {
        heard[facts.event] = `${heard[facts.event] ?? ""} ${name}`.trim();
      }
    }
    expect(heard).toEqual(expected);
    for (const event of Object.keys(heard)) checked.add(event);
  }
  return { ...cast, told };
}

test("a battle, from its invitations to its result", async () => {
  const cast = await castOf("host ana ben cy judge fan mod", { mod: "moderator" });
  const { host, ana, ben, cy, judge, fan, mod, told } = cast;
  const invite = [ana, ben, cy].map(({ username }) => username);
  const terms = {
    invite,
    judges: [judge.username, ...panel],
    review: true,
    votingMode: "rounds",
    totalRounds: 3,
  };
  const stage = await Stage.open(site, terms, cast);
  const answer = async () => (await stage.read()).invitations.find(({ user }) => user.id === ana.id);
  await fan.post(`${stage.path}/follow`);
  await told({ invitation: "ana ben cy", judge_named: "judge" });

  const startsAt = await secondsAhead(site, HOUR);
  for (const _twice of [1, 2]) await host.patch(stage.path, { startsAt });
  await told({ terms_changed: "ana ben cy judge" });
  for (const _twice of [1, 2]) await stage.act(ana, "decline");
  await told({ declined: "host" });
  for (const _twice of [1, 2]) await stage.act(host, "invitations", { username: ana.username });
  await told({ invitation: "ana" });
  expect(await ana.get("/api/battles/invitations")).toHaveLength(1);

  await stage.enter(ana);
  await told({ joined: "host" });
  await stage.act(ana, "withdraw");
  await told({ withdrew: "host" });
  expect(await answer()).toMatchObject({ declined: true, withdrew: true });
  expect(await ana.get("/api/battles/invitations")).toEqual([]);
  await stage.act(host, "invitations", { username: ana.username });
  expect(await answer()).toMatchObject({ declined: false, withdrew: false });
  await stage.enter(ana);
  await told({ invitation: "ana", joined: "host" });
  await stage.enter(ben);
  await told({ joined: "host ana", seats_filled: "cy", scheduled: "host ana ben judge" });

  await site.moveClock(HOUR);
  await told({ voting_opened: "host ana ben judge fan" });
  for (const _round of [2, 3]) {
    await stage.playRound(1, 0);
    await told({ round_opened: "host ana ben judge fan" });
  }
  await stage.playRound(1, 0);
  await told({ you_lead: "ana", led_by: "host ben judge fan" });
  await ben.post(`${stage.path}/dispute`, { reason: "Lip sync" });
  await told({ disputed: "host ana judge mod" });
  await stage.act(ana, "accept");
  await mod.post(`${stage.path}/rulings`, { action: "uphold", reason: "It was live" });
  await told({ ruled: "host ana ben judge", you_won: "ana", won_by: "host ben judge fan" });
  expect(await ben.get("/api/notifications")).toContainEqual(
    expect.objectContaining({ detail: "It was live" }),
  );
});

test("an answer to a clip, declined or taken up", async () => {
  const { ana, ben, cy, told } = await castOf("ana ben cy");
  const post = await ana.post("/api/posts", { content: "Beat this", mediaId: await site.video(ana) });
  const answer = async (rival) =>
    rival.post(`/api/posts/${post.id}/battle`, { mediaId: await site.video(rival) });
  const first = await answer(ben);
  await told({ answered: "ana" });
  await ana.post(`/api/battles/${first.id}/decline`);
  await told({ answer_ended: "ben" });
  await ana.post(`/api/battles/${(await answer(cy)).id}/take-up`);
  await told({ answered: "ana", joined: "cy", voting_opened: "ana cy" });
});

test("a battle that changes its panel, and one that is called off or stays unfilled", async () => {
  const cast = await castOf("host ana ben cy judge other");
  const { host, ana, ben, cy, judge, other, told } = cast;
  const invite = [ana, ben, cy].map(({ username }) => username);
  const stage = await Stage.open(site, { invite, judges: [judge.username, ...panel] }, cast);
  await told({ invitation: "ana ben cy", judge_named: "judge" });
  await host.patch(stage.path, { judges: [other.username, ...panel] });
  await told({ judge_named: "other", judge_dropped: "judge" });
  await stage.act(cy, "decline");
  await (await stage.enterUnfinished(ana))({ status: "failed" });
  await told({ declined: "host", joined: "host", clip_unplayable: "ana" });
  await stage.act(host, "cancel");
  await told({ cancelled: "ana ben other" });

  await Stage.open(site, { invite: [ben.username], startsAt: await secondsAhead(site, HOUR) }, cast);
  await site.moveClock(HOUR);
  await told({ invitation: "ben", cancelled: "host ben" });
});

test("a clip that is too long, and a draw", async () => {
  const cast = await castOf("host ana ben");
  const { ana, ben, told } = cast;
  const stage = await Stage.open(site, { review: true }, cast);
  await (await stage.enterUnfinished(ana))({ status: "ready", durationSeconds: HOUR });
  await told({ joined: "host", clip_too_long: "ana" });
  await stage.enter(ana);
  await stage.enter(ben);
  await told({ joined: "host ana", voting_opened: "host ana ben" });
  await stage.playRound(1, 1);
  await told({ level: "host ana ben" });
  for (const entrant of [ana, ben]) await stage.act(entrant, "accept");
  await told({ drawn: "host ana ben" });
});

test("a challenge", async () => {
  const { admin, ana, ben, cy, told } = await castOf("admin ana ben cy", { admin: "admin" });
  const terms = {
    title: "Spin",
    type: "athletic",
    difficulty: "expert",
    timeLimit: "1 hour",
    arena: "dance",
  };
  const { id } = await admin.post("/api/challenges", { ...terms, startsAt: await secondsAhead(site, HOUR) });
  const join = async (user) => user.post(`/api/challenges/${id}/join`, { mediaId: await site.video(user) });
  await join(ana);
  await told({});
  await join(ben);
  await join(cy);
  await told({ joined: "ana", scheduled: "ana ben" });
  await site.moveClock(HOUR);
  await told({ voting_opened: "ana ben" });
  await site.moveClock(HOUR);
  await told({ no_opponent: "cy" });
});

test("a tournament, from its invitations to its champion", async () => {
  const { host, ana, ben, cy, dee, judge, told } = await castOf("host ana ben cy dee judge");
  const schedule = [await secondsAhead(site, HOUR)];
  const cup = await cups.open(host, {
    size: 2,
    admission: "approval",
    judges: [judge.username, ...panel],
    schedule,
  });
  const invite = (...people) =>
    host.post(`${cup.path}/roster`, { text: people.map(({ username }) => `@${username}`).join("\n") });
  await invite(ana, cy);
  await told({ judge_named: "judge", place_offered: "ana cy" });
  await ana.post(`${cup.path}/leave`);
  await told({ declined: "host" });
  await invite(ana);
  await cup.enter(ana);
  await told({ place_offered: "ana", joined: "host" });
  await cup.enter(ben);
  await cup.enter(dee);
  await dee.post(`${cup.path}/leave`);
  await told({ place_asked: "host host", withdrew: "host" });
  await host.post(`${cup.path}/entrants/${ben.id}/approve`);
  await told({ place_given: "ben" });

  await site.moveClock(HOUR);
  await told({ start_overdue: "host" });
  const later = { schedule: [await secondsAhead(site, HOUR)] };
  for (const _twice of [1, 2]) await host.put(`${cup.path}/schedule`, later);
  await told({ round_moved: "ana ben cy judge" });
  await host.post(`${cup.path}/start`);
  await told({ invitation_ended: "cy", seeded: "ana ben", begun: "judge", match_set: "ana ben" });
  await site.moveClock(HOUR);
  await told({ voting_opened: "host ana ben judge" });
  await site.moveClock(60);
  await told({ cancelled: "host ana ben judge", reopen_match: "host", match_unjudged: "ana ben" });
  await host.post(`${cup.path}/matches/${(await cup.read()).matches[0].battleId}/reopen`);
  await told({ match_reopened: "ana ben", voting_opened: "host ana ben judge" });
  await ben.post(`${cup.path}/leave`);
  await told({
    withdrew: "host",
    you_won: "ana",
    won_by: "host ben judge",
    went_through: "ana",
    went_out: "ben",
    champion: "host ana ben judge",
  });
});

test("a tournament that loses seeds, waits for clips and is cancelled", async () => {
  const { host, ana, ben, cy, dee, told } = await castOf("host ana ben cy dee");
  const cup = await cups.open(host, {}, [ana, ben]);
  await cy.post(`${cup.path}/entries`, {});
  await host.put(`${cup.path}/seeds`, {});
  await told({ joined: "host host host", seeded: "ana ben cy" });
  await host.post(`${cup.path}/remind`);
  await ana.post(`${cup.path}/leave`);
  await told({ clip_asked: "cy", seed_left: "host" });
  await host.post(`${cup.path}/entrants/${ben.id}/replace`, { username: dee.username });
  await told({ place_lost: "ben", seed_offered: "dee" });
  await host.post(`${cup.path}/cancel`);
  await told({ no_champion: "cy dee" });
});

test("a match that waits for a clip", async () => {
  const { host, ana, ben, told } = await castOf("host ana ben");
  const cup = await cups.open(host, {}, [ana]);
  await ben.post(`${cup.path}/entries`, {});
  await host.post(`${cup.path}/start`);
  await told({ joined: "host host", seeded: "ana ben", clip_due: "ben" });
});

test("a qualifier that waits for its host, and then a Swiss stage", async () => {
  const { host, ana, ben, cy, dee, judge, told } = await castOf("host ana ben cy dee judge");
  const qualifier = {
    format: "qualifier",
    judges: [judge.username],
    advance: 3,
    schedule: [await secondsAhead(site, HOUR), await secondsAhead(site, 2 * HOUR)],
  };
  const terms = {
    admission: "approval",
    freshClips: true,
    stages: [qualifier, { format: "swiss", rounds: 1 }],
  };
  const entrants = [ana, ben, cy, dee];
  const cup = await cups.open(host, terms, entrants);
  await site.moveClock(HOUR);
  await told({ judge_named: "judge", place_asked: "host host host host", entries_await_host: "host" });
  for (const { id } of entrants) await host.post(`${cup.path}/entrants/${id}/approve`);
  await told({ place_given: "ana ben cy dee", judging_opened: "ana ben cy dee judge" });
  await site.moveClock(HOUR);
  await told({ judging_overdue: "host judge" });

  await site.db
    .updateTable("tournamentStages")
    .set({ closedAt: new Date() })
    .where("tournamentId", "=", cup.id)
    .execute();
  await rankQualifier(
    site.platform,
    site.db,
    cup.id,
    entrants.map(({ id }, index) => ({ userId: id, place: index + 1 })),
  );
  await told({ made_cut: "ana ben cy", missed_cut: "dee", had_bye: "cy", clip_due: "ana ben" });
  await ben.post(`${cup.path}/leave`);
  await told({ withdrew: "host", match_settled: "ana ben", champion: "host ana ben cy dee judge" });
});

test("co-hosts come and go, and hear what the host does", async () => {
  const { host, ana, ben, cy, dee, told } = await castOf("host ana ben cy dee");
  const cup = await cups.open(host, { judges: [dee.username, ...panel] });
  for (const { id } of [ana, ben, cy]) await host.put(`${cup.path}/organisers/${id}`);
  await cy.delete(`${cup.path}/organisers/${cy.id}`);
  await dee.delete(`${cup.path}/judges/me`);
  await told({
    judge_named: "dee",
    cohost_invited: "ana ben cy",
    cohost_declined: "host",
    judge_left: "host",
  });
  for (const cohost of [ana, ben]) await cohost.post(`${cup.path}/organisers/accept`);
  await cup.enter(cy);
  await told({ cohost_accepted: "host host ana", joined: "host ana ben" });
  await host.put(`${cup.path}/check-in`, { isOpen: true });
  await cy.put(`${cup.path}/entrants/${cy.id}/crew`, { name: "Two" });
  const { url } = await cy.get(`${cup.path}/crew-link`);
  await (await site.user()).post(`${cup.path}/claim`, { token: url.split("#")[1] });
  await told({ check_in_opened: "cy", crew_joined: "cy" });
  await host.delete(`${cup.path}/organisers/${ana.id}`);
  await ben.delete(`${cup.path}/organisers/${ben.id}`);
  await told({ cohost_removed: "ana", cohost_left: "host" });
});

test("judges who are named or dropped along with other terms are told", async () => {
  const { host, ana, ben, cy, told } = await castOf("host ana ben cy");
  const cup = await cups.open(host, { judges: [ana.username, ...panel] });
  await told({ judge_named: "ana" });
  for (const _twice of [1, 2])
    await host.patch(cup.path, { roundSeconds: 90, judges: [ben.username, ...panel] });
  await told({ judge_dropped: "ana", judge_named: "ben" });
  await host.patch(cup.path, {
    stages: [{ format: "qualifier", judges: [cy.username] }, { format: "knockout" }],
  });
  await told({ judge_named: "cy" });
});

test("a host hears of a judge or a co-host who deletes their account", async () => {
  const { host, told } = await castOf("host");
  const [judge, cohost] = [await member(site), await member(site)];
  const cup = await cups.open(host, { judges: [judge.username, ...panel] });
  await host.put(`${cup.path}/organisers/${cohost.id}`);
  await cohost.post(`${cup.path}/organisers/accept`);
  await told({ cohost_accepted: "host" });
  for (const person of [judge, cohost]) await leave(person);
  await told({ judge_left: "host", cohost_left: "host" });
});

test("however someone comes to be out of a crew, the one who didn't choose it is told", async () => {
  const { host, ana, mate, told } = await castOf("host ana mate");
  const cup = await cups.open(host, {}, [ana]);
  await told({ joined: "host" });
  const name = (name) => ana.put(`${cup.path}/entrants/${ana.id}/crew`, { name });
  for (const [part, news] of [
    [() => mate.delete(`${cup.path}/crew/${mate.id}`), { crew_left: "ana" }],
    [() => ana.delete(`${cup.path}/crew/${mate.id}`), { crew_lost: "mate" }],
    [() => name(null), { crew_lost: "mate" }],
    [() => ana.post(`${cup.path}/leave`), { crew_lost: "mate", withdrew: "host" }],
  ]) {
    await name("Two");
    await mate.post(`${cup.path}/claim`, {
      token: (await ana.get(`${cup.path}/crew-link`)).url.split("#")[1],
    });
    await part();
    await told({ crew_joined: "ana", ...news });
  }
});

test("a captain hears that a member has deleted their account, and nothing of who it was", async () => {
  const { host, ana, told } = await castOf("host ana");
  const mate = await member(site);
  const cup = await cups.open(host, {}, [ana]);
  await ana.put(`${cup.path}/entrants/${ana.id}/crew`, { name: "Two" });
  await mate.post(`${cup.path}/claim`, { token: (await ana.get(`${cup.path}/crew-link`)).url.split("#")[1] });
  await told({ joined: "host", crew_joined: "ana" });
  await leave(mate);
  await told({ crew_member_gone: "ana" });
  const newest = site.db.selectFrom("notifications").select(["actorId", "facts"]).orderBy("id", "desc");
  expect(await newest.executeTakeFirst()).toEqual({ actorId: null, facts: { event: "crew_member_gone" } });
});

test("an organiser's acts reach those whom they touch", async () => {
  const { host, ana, ben, cy, told } = await castOf("host ana ben cy");
  const cup = await cups.open(host, { onStage: true }, [ana, ben, cy]);
  await host.post(`${cup.path}/start`);
  await told({ joined: "host host host", seeded: "ana ben cy" });
  await host.patch(cup.path, { rules: "No props." });
  await host.post(`${cup.path}/pause`);
  await told({ cup_terms_changed: "ana ben cy", cup_paused: "ana ben cy" });
  const give = ({ id }) =>
    host.put(`${cup.path}/result`, { stage: 0, round: 1, slot: 1, winnerUserId: id, reason: "No show" });
  await give(ben);
  await told({ result_by_hand: "ben cy", cancelled: "host ben cy" });
  await give(cy);
  await told({ result_by_hand: "ben cy", match_redrawn: "ana ben" });
  await host.post(`${cup.path}/entrants/${ana.id}/remove`, { reason: "Left the venue" });
  await host.post(`${cup.path}/resume`);
  await told({
    entrant_removed: "ana",
    cup_resumed: "cy",
    went_through: "cy",
    went_out: "ana",
    champion: "host ana ben cy",
  });
});

test("a result that a ring decides", async () => {
  site.platform.settings.SUSPECT_RESULTS = "hold";
  onTestFinished(() => {
    site.platform.settings.SUSPECT_RESULTS = "stand";
  });
  const cast = await castOf("host ana ben mod", { mod: "moderator" });
  const stage = await Stage.open(site, {}, cast);
  await stage.enter(cast.ana);
  await cast.told({ joined: "host" });
  await stage.enter(cast.ben);
  await cast.told({ joined: "host ana", voting_opened: "host ana ben" });
  await stage.crowdVotes(cast.ana, 8);
  await site.moveClock(600);
  await cast.told({ held: "host ana ben mod" });
  await cast.mod.post(`${stage.path}/rulings`, { action: "uphold", reason: "A class" });
  await cast.told({ ruled: "host ana ben", you_won: "ana", won_by: "host ben" });

  const cup = await stuffedQualifier(site, { cast });
  await cast.told({ joined: "host host host", judging_opened: "ana ben" });
  await cast.host.post(`${cup.path}/qualifier/close`);
  await cast.told({ ranking_held: "host ana ben mod" });
  const { groups } = await cast.mod.get(`${cup.path}/qualifier/integrity`);
  await cast.mod.post(`${cup.path}/qualifier/void`, { group: groups[0].key, reason: "A script" });
  await cast.told({ picks_ruled: "host" });
});

test("the steps above cover both tables", () => {
  expect([...checked].sort()).toEqual(Object.keys({ ...IN_BATTLES, ...IN_TOURNAMENTS }).sort());
});

test("moderators hear of reports in one line, unless they are involved, until the reports are handled", async () => {
  const roles = { mod: "moderator", judge: "moderator", teller: "moderator", admin: "admin" };
  const cast = await castOf("host ana ben mod judge teller admin", roles);
  const { mod, judge, teller, admin, ana, told } = cast;
  const report = (by, kind, id) => by.post("/api/reports", { kind, id, reason: "Rude" });
  const stage = await Stage.open(site, { judges: [judge.username, ...panel] }, cast);
  for (const entrant of [ana, cast.ben]) await stage.enter(entrant);
  await judge.post(`${stage.path}/pick`, { entryId: (await stage.read()).entries[0].id });
  await told({ judge_named: "judge", joined: "host host ana", voting_opened: "host ana ben judge" });
  const filed = await report(teller, "battle", stage.id);
  await report(ana, "battle", stage.id);
  await told({ reported: "mod admin" });
  await report(ana, "user", mod.id);
  await told({ reported: "admin" });
  expect(await admin.get("/api/notifications")).toMatchObject([
    { kind: "report_filed", path: "/admin/reports" },
  ]);
  await admin.post(`/api/admin/reports/${filed.id}/resolve`, { action: "dismiss", reason: "It is fine" });
  expect(await mod.get("/api/notifications")).toEqual([]);
});
