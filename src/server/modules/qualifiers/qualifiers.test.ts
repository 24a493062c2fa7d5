import { expect, test } from "vitest";
import { hashOfContent } from "../../../contract/ballots/signing.ts";
import { recountQualifier } from "../../../contract/qualifiers/record.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { walk } from "../../testing/paging.ts";
import { siteSigner } from "../ballots/index.ts";
import { secondsAhead } from "../battles/testing/stage.ts";
import { leave, member } from "../privacy/testing/people.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";
import { fillDesks, rankClosedQualifier } from "./index.ts";

const site = useSite();
const cups = cupsOn(site);

const recount = (record) => recountQualifier([Buffer.from(JSON.stringify(record))]);
const inbox = async (user) => (await user.get("/api/notifications")).map(({ detail }) => detail).join("\n");
const due = ({ cards }) => cards.filter(({ scores, hasConflict }) => !scores && !hasConflict);
const suspend = ({ id }) =>
  site.db.updateTable("users").set({ suspendedAt: new Date() }).where("id", "=", id).execute();

async function open(host, judges, entrants, terms = {}, more = {}) {
  const qualifier = {
    format: "qualifier",
    advance: 2,
    judges: judges.map(({ username }) => username),
    ...terms,
  };
  const cup = await cups.open(
    host,
    { size: 50, stages: [qualifier, { format: "knockout" }], ...more },
    entrants,
  );
  return {
    ...cup,
    start: () => host.post(`${cup.path}/start`),
    desk: (judge) => judge.get(`${cup.path}/desk`),
    mark: (judge, { id }, marking) => judge.send("PUT", `${cup.path}/desk/${id}`, marking),
    score: (judge, { id }, scores, words) =>
      judge.send("PUT", `${cup.path}/scores/${id}`, { scores, ...words }),
    fill: (mark = ({ userId }) => ({ scores: [1 + entrants.findIndex(({ id }) => id === userId)] })) =>
      fillDesks(site.platform, site.db, cup.id, mark),
    async close() {
      await host.post(`${cup.path}/qualifier/close`);
      await site.drainJobs();
      return site.guest().get(`${cup.path}/qualifier/ballots`);
    },
  };
}

async function begin(...terms) {
  const cup = await open(...terms);
  await cup.start();
  return cup;
}

test("scores are secret until the close, then rank the field in a record that can't be altered", async () => {
  const [host, judge, ana, ben, cy, dee] = await site.users(6);
  const criteria = [
    { name: "=Style", weight: 3 },
    { name: "Skill", weight: 1 },
  ];
  const cup = await open(host, [judge], [ana, ben, cy, dee], { criteria });
  expect(await refusal(cup.score(judge, ana, [5, 5]))).toBe("409 not_judging");
  await cup.start();
  expect(await refusal(cup.score(judge, ana, [5]))).toBe("400 bad_scores");
  expect(await refusal(cup.score(judge, ana, [5, 11]))).toBe("400 bad_input");
  expect(await refusal(cup.score(judge, host, [5, 5]))).toBe("404 not_found");
  await cup.score(judge, ana, [1, 1], { note: "Private", feedback: "Keep going" });
  await cup.score(judge, ana, [4, 10]);
  await cup.score(judge, ben, [8, 2]);
  await cup.score(judge, dee, [10, 10]);

  expect((await host.get(`${cup.path}/qualifier`)).progress).toMatchObject({
    unjudged: 1,
    judges: [{ done: 3, total: 4 }],
  });
  for (const part of ["ballots", "ranking", "scores.csv", "feedback"])
    expect(await refusal(host.send("GET", `${cup.path}/qualifier/${part}`))).toBe("409 not_ranked");
  expect(await refusal(host.send("POST", `${cup.path}/qualifier/close`))).toBe("409 entries_unjudged");
  for (const _ of [1, 2]) await host.post(`${cup.path}/qualifier/remind`);
  expect((await inbox(judge)).match(/waiting for your scores/g)).toHaveLength(1);

  await cup.score(judge, cy, [5, 5]);
  await dee.post(`${cup.path}/leave`);
  const record = await cup.close();
  await rankClosedQualifier(site.platform, site.db, cup.id);
  expect(await refusal(cup.score(judge, cy, [9, 9]))).toBe("409 judging_closed");
  expect((await cup.read()).stages[1].field).toEqual([ben.id, ana.id]);
  expect(await walk(cy, `${cup.path}/qualifier/ranking`, 3)).toMatchObject([
    { user: { id: ben.id }, score: 6.5, isThrough: true },
    { user: { id: ana.id }, score: 5.5, isThrough: true },
    { user: { id: cy.id }, score: 5, isThrough: false },
    { user: { id: dee.id }, score: 10, isThrough: false, left: "withdrew", clip: null },
  ]);
  const placesFor = async (query) =>
    (await walk(cy, `${cup.path}/qualifier/ranking?${query}`, 1)).map(({ place }) => place);
  expect(await placesFor("from=3")).toEqual([3, 4]);
  expect(await placesFor(`search=@${cy.username.toUpperCase()}`)).toEqual([3]);
  expect(await placesFor("search=%25")).toEqual([]);
  expect(await ana.get(`${cup.path}/qualifier/feedback`)).toMatchObject([
    { scores: [4, 10], feedback: "Keep going" },
  ]);
  const csv = await (await fetch(`${site.url}${cup.path}/qualifier/scores.csv`)).text();
  expect(csv).toContain(`"'=Style (weight 3)"`);
  expect(csv).toContain(`1,"${ben.username}","Goes through",6.5,1,,"${judge.username}",0,8,2`);
  expect(csv + JSON.stringify(record)).not.toMatch(/Private|Keep going/);

  await recount(record);
  await expect(recount({ ...record, cut: 3 })).rejects.toThrow("signature doesn't match");
  const evidence = { ...record.evidence, cards: record.evidence.cards.slice(1) };
  await expect(recount({ ...record, evidence })).rejects.toThrow("aren't the judgements");
  const { signature: _signature, evidence: _evidence, labels, ...head } = record;
  const resigned = siteSigner(site.platform.folder).sign({ ...head, evidenceHash: hashOfContent(evidence) });
  await expect(recount({ ...resigned, evidence, labels })).rejects.toThrow("doesn't follow");
});

test("each score that races the close is either in the record or refused", async () => {
  const [host, ...people] = await site.users(9);
  const [judges, entrants] = [people.slice(0, 4), people.slice(4)];
  const cup = await begin(host, judges, entrants);
  await cup.fill(() => ({ scores: [1] }));
  const scoreAll = async (judge) => {
    const replies = [];
    for (const entrant of entrants) replies.push((await cup.score(judge, entrant, [9])).status);
    return replies;
  };
  const [record, ...replies] = await Promise.all([cup.close(), ...judges.map(scoreAll)]);
  const recorded = judges.map(({ id }) =>
    record.evidence.cards
      .filter(({ judgeId }) => judgeId === id)
      .map(({ scores }) => (scores[0] === 9 ? 204 : 409)),
  );
  expect(recorded).toEqual(replies);
});

test("at its deadline it waits for what is unjudged, and closes with the last score", async () => {
  const [host, judge, ana, ben] = await site.users(4);
  const cup = await begin(host, [judge], [ana, ben], { schedule: [null, await secondsAhead(site, 100)] });
  await cup.score(judge, ana, [3]);
  await site.moveClock(100);
  expect(await inbox(host)).toContain("yet to be judged");
  await cup.score(judge, ben, [4]);
  await site.drainJobs();
  expect(await ben.get(`${cup.path}/qualifier`)).toMatchObject({ phase: "ranked", myPlace: { place: 1 } });
});

test("a blind judge is told no name, and a conflict of interest hands the entry on", async () => {
  const [host, ...people] = await site.users(7);
  const [judges, entrants] = [people.slice(0, 3), people.slice(3)];
  const cup = await begin(host, judges, entrants.toReversed(), { blind: true, judgesPerEntry: 2 });
  const listed = (await cup.read()).entrants.map(({ user }) => user.username);
  expect(listed).toEqual(listed.toSorted());
  const { cards } = await cup.desk(judges[0]);
  expect(new Set(cards.map(({ entrant }) => entrant))).toEqual(new Set([null]));
  const report = { kind: "qualifier_entry", id: cards[0].entryId, reason: "Rude" };
  await judges[0].post("/api/reports", report);
  expect(await refusal(entrants[0].send("POST", "/api/reports", report))).toBe("404 not_found");
  expect(await judges[0].get(`${cup.path}/desk/${cards[0].id}`)).toMatchObject({ kind: "video" });
  expect(await refusal(judges[0].send("GET", `${cup.path}/gallery`))).toBe("403 gallery_sealed");
  expect(await refusal(cup.score(judges[0], entrants[0], [5]))).toBe("409 blind");
  expect(await refusal(cup.mark(judges[1], cards[0], { scores: [5] }))).toBe("404 not_found");

  for (const judge of judges.slice(1))
    for (const card of (await cup.desk(judge)).cards) await cup.mark(judge, card, { scores: [5] });
  for (const _ of [1, 2]) await cup.mark(judges[0], cards[0], { hasConflict: true });
  const waiting = await Promise.all(judges.slice(1).map(async (judge) => due(await cup.desk(judge)).length));
  expect(waiting.toSorted()).toEqual([0, 1]);
  expect(await inbox(judges[1 + waiting.indexOf(1)])).toContain("more entries to judge");
});

test("the share of a judge who is suspended, deleted or handed over goes to the others", async () => {
  const [host, barred, slow, last, ...entrants] = await site.users(12);
  const gone = await member(site);
  const cup = await begin(host, [barred, gone, slow, last], entrants, { judgesPerEntry: 1 });
  await cup.mark(gone, (await cup.desk(gone)).cards[0], { scores: [7], feedback: "Signed, me" });
  const covered = async (...judges) => {
    const desks = await Promise.all(judges.map(cup.desk));
    return new Set(desks.flatMap(({ cards }) => cards.map(({ entrant }) => entrant.id))).size;
  };
  await suspend(barred);
  await site.runJob("qualifiers:review");
  expect(await covered(gone, slow, last)).toBe(8);
  await leave(gone);
  await site.drainJobs();
  expect(await covered(slow, last)).toBeGreaterThanOrEqual(7);
  await host.post(`${cup.path}/qualifier/judges/${slow.id}/hand-over`);
  for (const card of (await cup.desk(last)).cards) await cup.mark(last, card, { scores: [5] });

  const record = await cup.close();
  expect(record.evidence.cards.filter(({ judgeId }) => judgeId === gone.id)).toHaveLength(1);
  expect(Object.values(record.labels.usernames)).not.toContain(gone.username);
  for (const entrant of entrants)
    expect(JSON.stringify(await entrant.get(`${cup.path}/qualifier/feedback`))).not.toContain("Signed");
  await recount(record);
});

test("an entry that no judge may score comes last, but a field with no score can't close", async () => {
  const [host, judge, ana, ben] = await site.users(4);
  const cup = await begin(host, [judge], [ana, ben]);
  await cup.fill(() => ({ hasConflict: true }));
  expect(await refusal(host.send("POST", `${cup.path}/qualifier/close`))).toBe("409 entries_unjudged");
  await cup.score(judge, ben, [1]);
  expect((await cup.close()).ranking).toMatchObject([{ userId: ben.id }, { userId: ana.id, score: null }]);
});

test("the host and judges watch applicants before the start, with or without a qualifier", async () => {
  const [host, judge, fan, ana, ben] = await site.users(5);
  const cup = await open(host, [judge], [ana, ben], {}, { admission: "approval" });
  await host.post(`${cup.path}/entrants/${ana.id}/approve`);
  expect(await walk(judge, `${cup.path}/gallery`, 1)).toMatchObject([
    { isWaiting: true },
    { isWaiting: false },
  ]);
  expect(await host.get(`${cup.path}/gallery?show=waiting`)).toMatchObject([{ user: { id: ben.id } }]);
  expect(await fan.get(`${cup.path}/gallery`)).toMatchObject([{ user: { id: ana.id } }]);

  const knockout = await cups.open(host, {}, [ana, ben]);
  const [{ clip }] = await host.get(`${knockout.path}/gallery`);
  await host.get(`/api/media/${clip.id}`);
  expect(await refusal(ana.send("GET", `${knockout.path}/gallery`))).toBe("403 gallery_sealed");
  await host.post(`${knockout.path}/start`);
  expect(await refusal(host.send("GET", `${knockout.path}/gallery`))).toBe("403 gallery_sealed");
});

test("entries that are removed, suspended or deleted leave the gallery and the desks, and miss the cut", async () => {
  const [host, judge, ana, ben, back, rude, barred] = await site.users(7);
  const [moderator, gone] = [await site.user({ role: "moderator" }), await member(site)];
  const cup = await begin(host, [judge], [ana, ben, back, rude, barred, gone]);
  await cup.fill();
  const gallery = () => site.guest().get(`${cup.path}/gallery`);
  const resolve = ({ id }, action) =>
    moderator.post(`/api/admin/reports/${id}/resolve`, { action, reason: "Rule 3" });
  const reports = [];
  for (const { id, user } of await gallery())
    if ([back.id, rude.id].includes(user.id))
      reports.push(await ana.post("/api/reports", { kind: "qualifier_entry", id, reason: "Rude" }));
  for (const report of reports) await resolve(report, "remove");
  await resolve(reports[1], "restore");
  await suspend(barred);
  await leave(gone);

  expect((await gallery()).map(({ user }) => user.id)).toEqual([back.id, ben.id, ana.id]);
  expect((await cup.desk(judge)).cards).toHaveLength(3);
  const { entrants } = await cup.close();
  expect(entrants.map(({ left }) => left)).toEqual([null, null, null, "removed", "suspended", "withdrew"]);
  expect((await cup.read()).stages[1].field).toEqual([back.id, ben.id]);
});

test("an entrant reports feedback once it is theirs to read, and removing it leaves the scores", async () => {
  const [host, judge, ana, ben] = await site.users(4);
  const moderator = await site.user({ role: "moderator" });
  const cup = await begin(host, [judge], [ana, ben]);
  await cup.fill(() => ({ scores: [2], feedback: "Give up" }));
  const { number: id } = await site.db
    .selectFrom("qualifierCards")
    .select("number")
    .where("userId", "=", ana.id)
    .executeTakeFirstOrThrow();
  const report = (user) =>
    user.send("POST", "/api/reports", { kind: "qualifier_feedback", id, reason: "Rude" });
  expect(await refusal(report(ana))).toBe("404 not_found");
  await cup.close();
  expect(await refusal(report(ben))).toBe("404 not_found");

  const { body } = await report(ana);
  for (const [action, feedback] of [
    ["remove", ""],
    ["restore", "Give up"],
  ]) {
    await moderator.post(`/api/admin/reports/${body.id}/resolve`, { action, reason: "Rule 3" });
    expect(await ana.get(`${cup.path}/qualifier/feedback`)).toMatchObject([{ id, scores: [2], feedback }]);
  }
});

test("a qualifier whose judges never come is cancelled, and its credits go back", async () => {
  const [host, [judge, ana, ben]] = [await cups.funded(600), await site.users(3)];
  const schedule = [null, await secondsAhead(site, 600)];
  const cup = await begin(host, [judge], [ana, ben], { schedule }, { prize: 600 });
  await site.moveClock(14 * 86_400);
  expect((await cup.read()).status).toBe("running");
  await site.moveClock(600);
  expect((await cup.read()).status).toBe("cancelled");
  expect(await cups.balances([host])).toEqual([600]);
});
