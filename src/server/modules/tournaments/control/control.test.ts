import { expect, test } from "vitest";
import { checkLog } from "../../../../contract/acts.ts";
import { describeResult } from "../../../../contract/ballots/recount.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { refusal, useSite } from "../../../testing/index.ts";
import { secondsAhead } from "../../battles/testing/stage.ts";
import { cupsOn } from "../testing/cup.ts";

const site = useSite();
const { funded, open, voteFor, balances } = cupsOn(site);
const DAY = 86_400;

async function begin(count, terms) {
  const [host, ...entrants] = await site.users(count + 1);
  const cup = await open(host, terms, entrants);
  const { matches } = await host.post(`${cup.path}/start`);
  const give = ({ stage, round, slot }, winner) =>
    host.send("PUT", `${cup.path}/result`, {
      stage,
      round,
      slot,
      winnerUserId: winner?.id ?? null,
      reason: "A clip was not their own",
    });
  return { ...cup, host, entrants, matches, give };
}

test("every term can change until someone joins, and then only those that they didn't join on", async () => {
  const [host, [cohost, ana]] = [await funded(1_000), await site.users(2)];
  const cup = await open(host, { prize: 600 });
  await host.put(`${cup.path}/organisers/${cohost.id}`);
  const changed = await host.patch(cup.path, {
    prize: 200,
    size: 16,
    stages: [{ format: "swiss", advance: 8 }, { format: "double" }],
  });
  expect([changed.formats, await balances([host])]).toEqual([["swiss", "double"], [800]]);
  expect(await refusal(cohost.send("PATCH", cup.path, { prize: 900 }))).toBe("403 not_host");

  await cup.enter(ana);
  for (const frozen of [
    { prize: 0 },
    { roundSeconds: 90 },
    { arena: "dance" },
    { onStage: true },
    { stages: [{ format: "knockout" }] },
  ])
    expect(await refusal(host.send("PATCH", cup.path, frozen))).toBe("409 terms_frozen");
  expect(await refusal(host.send("PATCH", cup.path, { size: 4 }))).toBe("400 bad_stages");
  const free = { title: "Spring cup", rules: "# No props", otherPrizes: ["A microphone"], size: 32 };
  expect(
    await cohost.patch(cup.path, { ...free, prize: 200, roundSeconds: 60, freshClips: false }),
  ).toMatchObject(free);
  expect((await ana.get(`${cup.path}/log`))[0]).toMatchObject({
    actor: { id: cohost.id },
    act: { terms: ["size", "title", "rules", "otherPrizes"] },
  });
});

test("a judge who drops out is replaced in a live match, where picks that were made stand", async () => {
  const [stays, picked, absent, first, second] = await site.users(5);
  const names = (...judges) => judges.map(({ username }) => username);
  const { host, path, matches, entrants } = await begin(2, { judges: names(stays, picked, absent) });
  const battle = `/api/battles/${matches[0].battleId}`;
  await picked.post(`${battle}/pick`, { entryId: (await host.get(battle)).entries[0].id });
  expect(await refusal(host.send("PATCH", path, { judges: names(stays, first, entrants[0]) }))).toBe(
    "400 is_entrant",
  );

  await host.patch(path, { judges: names(stays, first, second), title: "Renamed" });
  const { judges, title } = await host.get(battle);
  expect([judges.map(({ user }) => user.id), title]).toEqual([
    [stays.id, first.id, picked.id],
    "Renamed · Final",
  ]);
});

test("a pause opens no match and lets no deadline pass, and gives the time back", async () => {
  const { host, path, read, matches, entrants } = await begin(3, { freshClips: true });
  await voteFor(matches[1], entrants[1]);
  await host.post(`${path}/pause`, { reason: "The venue is closed" });
  await site.moveClock(60);
  await site.moveClock(3 * DAY);
  expect((await read()).matches.slice(1)).toMatchObject([
    { winnerUserId: entrants[1].id },
    { decision: null },
  ]);

  await host.post(`${path}/resume`);
  await site.moveClock(DAY - 60);
  expect((await read()).status).toBe("running");
  await site.moveClock(120);
  expect((await read()).winnerUserId).toBe(entrants[0].id);
});

test("a correction redraws what followed, is marked, and is kept in the signed records", async () => {
  const {
    host,
    path,
    read,
    matches,
    entrants: [ana, ben, cy],
    give,
  } = await begin(3);
  await voteFor(matches[1], ben);
  await site.moveClock(60);
  const wrongFinal = (await read()).matches[2].battleId;
  for (const _twice of [1, 2]) await give(matches[1], cy);
  await site.drainJobs();

  expect((await read()).matches.slice(1)).toMatchObject([
    { winnerUserId: cy.id, isByHand: true },
    { sides: [ana.id, cy.id], battleStatus: "live" },
  ]);
  expect((await host.get(`/api/battles/${wrongFinal}`)).cancelReason).toBe("organiser");
  const log = await site.guest().get(`${path}/log.json`);
  const [act, ...others] = checkLog(log);
  expect([act.act.kind, act.reason, others]).toEqual(["result_corrected", "A clip was not their own", []]);
  const list = await site.guest().get(`/api/battles/${matches[1].battleId}/ballots`);
  expect([list.overruled.actHash, describeResult(list)]).toEqual([
    act.hash,
    expect.stringContaining(`gave the match to @${cy.username}`),
  ]);
  expect(() => checkLog({ ...log, acts: [{ ...log.acts[0], reason: "Another" }] })).toThrow("was changed");

  await give(matches[2], ana);
  expect(await refusal(give(matches[1], ben))).toBe("409 played_on");
  expect((await give(matches[2], cy)).body).toMatchObject({
    status: "completed",
    winnerUserId: cy.id,
    standings: [{ userId: cy.id }, { userId: ana.id }, {}],
  });
  const longer = await site.guest().get(`${path}/log.json`);
  expect(() => checkLog({ ...longer, acts: longer.acts.toSpliced(1, 1) })).toThrow("is missing");
  await site.moveClock(7 * DAY);
  expect(await refusal(give(matches[2], ana))).toBe("409 already_ended");
});

test("only a table's match can be made a draw", async () => {
  const [league, cup] = [await begin(3, { stages: [{ format: "groups" }] }), await begin(2)];
  expect((await league.give(league.matches[0], null)).body.stages[0].standings[0].record).toMatchObject({
    draws: 1,
    points: 1,
  });
  expect(await refusal(cup.give(cup.matches[0], null))).toBe("400 needs_winner");
});

test("nothing is decided by hand where credits are at stake, or an organiser competes", async () => {
  const [rich, [ana, ben, cohost]] = [await funded(500), await site.users(3)];
  const [paid, own] = [await open(rich, { prize: 500 }, [ana, ben]), await open(ana, {}, [ana, ben])];
  await ana.put(`${own.path}/organisers/${cohost.id}`);
  for (const [{ path }, actor, code] of [
    [paid, rich, "403 credits_at_stake"],
    [own, cohost, "403 involved"],
  ]) {
    await actor.post(`${path}/start`);
    const result = { stage: 0, round: 1, slot: 0, winnerUserId: ana.id, reason: "Because" };
    expect(await refusal(actor.send("PUT", `${path}/result`, result))).toBe(code);
    expect(await refusal(actor.send("POST", `${path}/entrants/${ben.id}/remove`, result))).toBe(code);
  }
});

test("a moderator's removal takes the rules and reasons, and the log still checks", async () => {
  const { host, id, path, read, entrants } = await begin(2, { rules: "Rude rules" });
  await host.post(`${path}/pause`, { reason: "Rude reason" });
  const report = await entrants[0].post("/api/reports", { kind: "tournament", id, reason: "Rude" });
  await (await site.user({ role: "moderator" })).post(`/api/admin/reports/${report.id}/resolve`, {
    action: "remove",
    reason: "Rude",
  });
  expect([(await read()).rules, checkLog(await host.get(`${path}/log.json`))[0].reason]).toEqual(["", null]);
});

test("a removal that is reversed keeps the prizes that were written since", async () => {
  const { host, id, path, read, entrants } = await begin(2, { rules: "Old rules", otherPrizes: ["A cup"] });
  const [moderator, admin] = [await site.user({ role: "moderator" }), await site.user({ role: "admin" })];
  const report = await entrants[0].post("/api/reports", { kind: "tournament", id, reason: "Rude" });
  await moderator.post(`/api/admin/reports/${report.id}/resolve`, { action: "remove", reason: "Rude" });
  await host.patch(path, { otherPrizes: ["A microphone"] });
  const [decision] = await host.get("/api/me/decisions");
  await host.post(`/api/me/decisions/${decision.id}/appeal`, { text: "It wasn't" });
  await admin.post(`/api/admin/appeals/${decision.id}/answer`, { outcome: "granted", reason: "Checked" });
  expect(await read()).toMatchObject({ rules: "Old rules", otherPrizes: ["A microphone"] });
});

test("a qualifier whose judging fell due in a pause gets its time back", async () => {
  const [host, ana, ben] = await site.users(3);
  const endsAt = await secondsAhead(site, 3_600);
  const stages = [
    { format: "qualifier", rankedBy: "crowd", schedule: [null, endsAt] },
    { format: "knockout" },
  ];
  const cup = await open(host, { stages }, [ana, ben]);
  await host.post(`${cup.path}/start`);
  await host.post(`${cup.path}/pause`, {});
  await site.moveClock(86_400);
  const resumed = await host.post(`${cup.path}/resume`);
  expect(Date.parse(resumed.stages[0].rounds[1].startsAt) - Date.parse(endsAt)).toBeGreaterThanOrEqual(
    86_400_000,
  );
});

test("where nothing may be decided by hand, most of the panel stays as entrants found it", async () => {
  const [rich, [ana, ben, ...people]] = [await funded(500), await site.users(7)];
  const [a, b, c, friend, another] = people.map(({ username }) => username);
  const crowds = await open(ana, {}, [ana, ben]);
  const judged = await open(rich, { prize: 500, judges: [a, b, c] }, [ana, ben]);
  const name = (...judges) => rich.send("PATCH", judged.path, { judges });
  expect(await refusal(ana.send("PATCH", crowds.path, { judges: [a, b, c] }))).toBe("409 terms_frozen");
  expect(await refusal(name())).toBe("409 terms_frozen");
  expect((await name(a, b, friend)).status).toBe(200);
  expect(await refusal(name(a, friend, another))).toBe("409 terms_frozen");
  expect((await name(a, c, friend)).status).toBe(200);
  const stages = [{ format: "qualifier", judges: [a] }, { format: "knockout" }];
  const { path } = await open(ana, { stages }, [ana, ben]);
  expect(await refusal(ana.send("PATCH", path, { qualifierJudges: [friend] }))).toBe("409 terms_frozen");
});

test("a full log keeps no co-host in office, and no pause going", async () => {
  const [{ host, id, path }, cohost] = [await begin(2), await site.user()];
  await host.put(`${path}/organisers/${cohost.id}`);
  await cohost.post(`${path}/pause`, {});
  const acts = site.db.selectFrom("tournamentActs").where("tournamentId", "=", id);
  const act = await acts.select(["tournamentId", "actorId", "signed", "reason"]).executeTakeFirst();
  await site.db.insertInto("tournamentActs").values(Array(TOURNAMENT_LIMITS.acts).fill(act)).execute();
  expect(await refusal(cohost.send("PATCH", path, { title: "Mine" }))).toBe("409 log_full");
  await host.delete(`${path}/organisers/${cohost.id}`);
  expect(await host.post(`${path}/resume`)).toMatchObject({ cohosts: [], pausedAt: null });
});

test("a change of judges uncovers no pick while a result is being revealed", async () => {
  const [absent, picked, last, newcomer] = await site.users(4).then((all) => all.sort((a, b) => a.id - b.id));
  const names = (...judges) => judges.map(({ username }) => username);
  const { host, path, matches } = await begin(2, { onStage: true, judges: names(absent, picked, last) });
  const battle = `/api/battles/${matches[0].battleId}`;
  const { entries } = await host.post(`${battle}/open`, { reveal: true });
  await picked.post(`${battle}/pick`, { entryId: entries[0].id });
  await host.post(`${battle}/close`);
  await host.post(`${battle}/reveal`, { step: 1 });
  await host.patch(path, { judges: names(picked, last, newcomer) });
  expect((await host.get(battle)).judges.map(({ entryId }) => entryId)).toEqual([null, null, null]);
});
