import { expect, test } from "vitest";
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { recountQualifier } from "../../../../contract/qualifiers/record.ts";
import { DAY_SECONDS } from "../../../../contract/units.ts";
import { refusal, useSite } from "../../../testing/index.ts";
import { secondsAhead } from "../../battles/testing/stage.ts";
import { sweepTraces } from "../../integrity/sweep.ts";
import { leave, member } from "../../privacy/testing/people.ts";
import { cupsOn } from "../../tournaments/testing/cup.ts";
import { createDealing } from "./dealing.ts";

const site = useSite();
const cups = cupsOn(site);

const idsIn = ({ entries }) => entries.map(({ userId }) => userId);
const change = ({ id }, columns) => site.db.updateTable("users").set(columns).where("id", "=", id).execute();

async function begin(size, terms = {}, stage = {}) {
  const [host, ...entrants] = await site.users(size + 1);
  const stages = [{ format: "qualifier", advance: 2, ...stage }, { format: "knockout" }];
  const cup = await cups.open(host, { size: 50, stages, ...terms }, entrants);
  const path = `${cup.path}/pair`;
  expect(await refusal(entrants[0].send("GET", path))).toBe("409 not_judging");
  await host.post(`${cup.path}/start`);
  const pick = (voter, pair) =>
    voter.send("POST", path, { id: pair.id, winnerUserId: Math.max(...idsIn(pair)) });
  async function judgeAll(voter) {
    const judged = [];
    for (let pair = await voter.get(path); pair; pair = await voter.get(path))
      judged.push({ userIds: idsIn(pair), ...(await pick(voter, pair)).body });
    return judged;
  }
  return { ...cup, host, entrants, pairPath: path, pick, judgeAll };
}

test("a pair stands until it is answered, once, however many ask at a time", async () => {
  const [cup, fan, other] = [await begin(5), ...(await site.users(2))];
  const processes = [1, 2, 3].map(() => createDealing(site.platform, cup.id));
  const dealt = (await Promise.all(processes.map((deal) => deal([fan.id, fan.id])))).flat();
  const pair = await fan.get(cup.pairPath);
  expect(dealt).toEqual(Array(6).fill(pair));
  expect(await refusal(cup.pick(other, pair))).toBe("404 not_found");
  expect(await refusal(fan.send("POST", cup.pairPath, { id: pair.id, winnerUserId: fan.id }))).toBe(
    "400 not_in_pair",
  );
  const answers = await Promise.all([1, 2, 3].map(() => cup.pick(fan, pair)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  expect((await fan.get(cup.pairPath)).judged).toBe(1);
});

test("a pick can bring the next pair, which is then the only one that stands", async () => {
  const [cup, fan] = [await begin(3), await site.user()];
  const pick = (pair) =>
    fan.send("POST", cup.pairPath, { id: pair.id, winnerUserId: idsIn(pair)[0], withNext: true });
  let pair = await fan.get(cup.pairPath);
  for (const judged of [1, 2, undefined]) {
    const { next } = (await pick(pair)).body;
    expect(await refusal(pick(pair))).toBe("409 already_answered");
    expect(next?.judged).toBe(judged);
    expect(await fan.get(cup.pairPath)).toEqual(next);
    pair = next;
  }
});

test("the next rival is drawn once, ahead of the pick, and comes whichever wins", async () => {
  const [cup, other] = [await begin(9), await site.user()];
  const [voter] = cup.entrants;
  const ahead = (asker, { id }) => asker.get(`${cup.pairPath}/next?after=${id}`);
  let pair = await voter.get(cup.pairPath);
  const met = [voter.id, ...idsIn(pair)];
  for (const side of [0, 1, 0]) {
    const [rival, ...again] = await Promise.all([1, 2, 3].map(() => ahead(voter, pair)));
    expect(again).toEqual([rival, rival]);
    expect(met).not.toContain(rival.userId);
    expect(await ahead(other, pair)).toBeNull();
    const { next } = await voter.post(cup.pairPath, {
      id: pair.id,
      winnerUserId: idsIn(pair)[side],
      withNext: true,
    });
    expect(next.entries).toContainEqual(rival);
    expect(await ahead(voter, pair)).toBeNull();
    met.push(...idsIn(next));
    pair = next;
  }

  const gone = await ahead(voter, pair);
  await cup.entrants.find(({ id }) => id === gone.userId).post(`${cup.path}/leave`);
  expect(await ahead(voter, pair)).toBeNull();
  await cup.pick(voter, pair);
  expect(idsIn(await voter.get(cup.pairPath))).not.toContain(gone.userId);
});

test("an organiser sees how much has been judged, and how many entries are short of their showings", async () => {
  const [cup, fans] = [await begin(3), await site.users(6)];
  const progress = async () => (await cup.host.get(`${cup.path}/qualifier`)).progress;
  expect(await progress()).toMatchObject({ unjudged: 3, crowd: { picks: 0, seldomJudged: 3 } });
  await Promise.all(fans.slice(1).map(cup.judgeAll));
  expect(await progress()).toMatchObject({ unjudged: 0, crowd: { picks: 15, seldomJudged: 3 } });
  await cup.judgeAll(fans[0]);
  expect((await progress()).crowd).toEqual({ picks: 18, seldomJudged: 0 });
});

test("picks rank the field in a record that holds every receipt and no voter", async () => {
  const [cup, fan] = [await begin(4), await site.user()];
  const close = () => cup.host.send("POST", `${cup.path}/qualifier/close`);
  expect(await refusal(close())).toBe("409 entries_unjudged");
  const [byFan, byEntrant] = [await cup.judgeAll(fan), await cup.judgeAll(cup.entrants[0])];
  expect(new Set(byFan.map(({ userIds }) => String(userIds.toSorted()))).size).toBe(6);
  expect([byFan.length, byEntrant.length]).toEqual([6, 3]);
  expect(byEntrant.flatMap(({ userIds }) => userIds)).not.toContain(cup.entrants[0].id);
  expect(await refusal(cup.host.send("GET", `${cup.path}/qualifier/ballots`))).toBe("409 not_ranked");

  const late = await site.user();
  const unanswered = await late.get(cup.pairPath);
  await close();
  expect(await refusal(cup.pick(late, unanswered))).toBe("409 judging_closed");
  expect(await late.get(cup.pairPath)).toBeNull();
  await site.drainJobs();
  const served = await site.guest().get(`${cup.path}/qualifier/ballots`);
  const { record } = await recountQualifier([Buffer.from(JSON.stringify(served))]);
  expect(record.ranking.map(({ userId }) => userId)).toEqual(
    cup.entrants.map(({ id }) => id).sort((a, b) => b - a),
  );
  expect(record.ranking.every(({ margin }) => margin > 0)).toBe(true);
  const { picks } = await fan.get(`${cup.pairPath}/receipts`);
  expect(picks.map(({ receipt }) => receipt)).toEqual(byFan.map(({ receipt }) => receipt));
  const signed = record.evidence.picks.map(([winner, loser, , , receipt]) => [winner, loser, receipt]);
  expect(signed).toEqual(expect.arrayContaining(picks.map(Object.values)));
  // Nothing but its receipt places a pick, so a voter's picks don't stand together.
  const receipts = signed.map(([, , receipt]) => receipt);
  expect(receipts).toEqual(receipts.toSorted());
  expect(record.labels.usernames).not.toHaveProperty(String(fan.id));
});

test("the tournament's terms say who may judge, when dealing and when answering", async () => {
  const [old, unverified] = [
    await site.user({ emailVerified: true }),
    await site.user({ emailVerified: false }),
  ];
  const cup = await begin(2, { requireVerifiedEmail: true, requireOlderAccount: true });
  const ask = (user) => refusal(user.send("GET", cup.pairPath));
  expect(await ask(cup.host)).toBe("403 involved");
  expect(await ask(unverified)).toBe("403 email_not_verified");
  expect(await ask(await site.user({ emailVerified: true }))).toBe("403 account_too_new");
  const pair = await old.get(cup.pairPath);
  await cup.host.send("PUT", `${cup.path}/organisers/${old.id}`);
  await old.post(`${cup.path}/organisers/accept`);
  expect(await refusal(cup.pick(old, pair))).toBe("403 involved");
});

test("an entry that has gone is dealt no more, even in a pair that stood", async () => {
  const [cup, fan] = [await begin(4), await site.user()];
  const [goneId] = idsIn(await fan.get(cup.pairPath));
  await change({ id: goneId }, { suspendedAt: new Date() });
  const judged = await cup.judgeAll(fan);
  expect(judged.length).toBe(3);
  expect(judged.flatMap(({ userIds }) => userIds)).not.toContain(goneId);
  expect((await cup.host.send("POST", `${cup.path}/qualifier/close`)).status).toBeLessThan(300);
});

test("skips are few, and use their pairs up", async () => {
  const [cup, fan] = [await begin(4), await site.user()];
  const skip = async () => fan.send("POST", `${cup.pairPath}/skip`, { id: (await fan.get(cup.pairPath)).id });
  for (let count = 0; count < 3; count++) await skip();
  expect(await refusal(skip())).toBe("409 no_skips");
  expect((await cup.judgeAll(fan)).length).toBe(3);
});

test("past its time it closes with the pick that it waited for, and traces go when a vote's do", async () => {
  const schedule = [await secondsAhead(site, 100), await secondsAhead(site, 1_000)];
  const [cup, leaver] = [await begin(2, {}, { schedule }), await member(site, {}, 1)];
  const other = await begin(2);
  await other.judgeAll(leaver);
  await site.moveClock(1_000);
  await cup.judgeAll(await site.user());
  await site.drainJobs();
  expect((await cup.read()).stages[0].standings.length).toBe(2);

  const traced = async ({ id }) => {
    await sweepTraces(site.db);
    const pairs = await site.db
      .selectFrom("qualifierPairs")
      .selectAll()
      .where("tournamentId", "=", id)
      .execute();
    return pairs.map(({ networkHash }) => networkHash !== null);
  };
  await leave(leaver);
  await site.drainJobs();
  expect([await traced(cup), await traced(other)]).toEqual([[true], [false]]);
  await site.moveClock(DAY_SECONDS);
  await site.moveClock(3 * DAY_SECONDS);
  await site.moveClock(3 * DAY_SECONDS);
  expect([(await cup.read()).status, await traced(cup)]).toEqual(["completed", [true]]);
  await site.moveClock(INTEGRITY_LIMITS.keptDays * DAY_SECONDS);
  expect(await traced(cup)).toEqual([false]);
});
