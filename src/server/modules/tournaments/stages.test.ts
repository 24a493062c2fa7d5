import { expect, test } from "vitest";
import { generateClip, refusal, useSite } from "../../testing/index.ts";
import { secondsAhead } from "../battles/testing/stage.ts";
import { rankQualifier } from "./qualifier.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const { funded, open, voteFor, balances } = cupsOn(site);

const isLive = ({ battleStatus }) => battleStatus === "live";
const idsOf = (standings) => standings.map(({ userId }) => userId);
const strongest = ({ userIds }) => [Math.max(...userIds)];

/** `voteIn` gives the ids that get a vote each. */
async function playWave(cup, voteIn = strongest) {
  const live = (await cup.read()).matches.filter(isLive);
  for (const match of live) for (const id of voteIn(match)) await voteFor(match, { id });
  await site.moveClock(60);
  return live;
}

async function playOut(cup, voteIn) {
  for (let wave = 0; wave < 20; wave++) {
    const tournament = await cup.read();
    if (tournament.status !== "running") return tournament;
    if ((await playWave(cup, voteIn)).length === 0) await site.moveClock(86_400);
  }
  throw new Error("It never ends.");
}

async function begin(host, entrants, terms) {
  const cup = await open(host, { size: entrants.length, ...terms }, entrants);
  await host.post(`${cup.path}/start`);
  return cup;
}

test("groups lead to a knockout with a match for third place, and prizes follow the final standings", async () => {
  const host = await funded(900);
  const entrants = [];
  while (entrants.length < 6) entrants.unshift(await funded(500));
  const stages = [
    { format: "groups", groups: 2, advance: 4 },
    { format: "knockout", thirdPlace: true },
  ];
  const cup = await begin(host, entrants, { stages, entryFee: 500, prize: 600, runnerUpPrize: 300 });
  const { standings, matches } = await playOut(cup);

  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(idsOf(standings)).toEqual(entrants.map(({ id }) => id));
  expect(matches.filter(({ stage }) => stage === 1).map(({ name }) => name)).toEqual([
    "Semi-finals",
    "Semi-finals",
    "Final",
    "Third place",
  ]);
  expect(await balances([host, ...entrants])).toEqual([900, 2_700, 300, 0, 0, 0, 0]);
  expect(await site.guest().get(`/api/users/${entrants[2].id}/placings`)).toMatchObject([
    { id: cup.id, place: 3, entered: 6 },
  ]);
  expect((await host.get(`/api/battles/${matches[0].battleId}`)).title).toBe("Winter cup · Matchday 1");
  expect(String(await host.get(`${cup.path}/results.csv`))).toMatch(
    /1\. Groups","B[\s\S]*Third place.*2\. Knockout/,
  );
  expect(String(await host.get(`${cup.path}/standings.csv`))).toContain(
    `"Final standings",1,"${entrants[0].username}"`,
  );
});

test("in a league a draw gives each a point, and whoever quits or is disqualified plays no more", async () => {
  const [host, ana, ben, cleo, dan] = await site.users(5);
  const moderator = await site.user({ role: "moderator" });
  const cup = await begin(host, [ana, ben, cleo, dan], { stages: [{ format: "groups" }] });
  await playWave(cup, ({ userIds }) => (userIds.includes(ana.id) ? [dan.id] : userIds));
  expect((await cup.read()).matches[1]).toMatchObject({
    decision: "draw",
    winnerUserId: null,
    score: [1, 1],
  });

  const { battleId } = (await cup.read()).matches.find(
    (match) => isLive(match) && match.userIds.includes(dan.id),
  );
  const entryId = (await host.get(`/api/battles/${battleId}/entries`)).find(
    ({ userId }) => userId === dan.id,
  ).id;
  await moderator.post(`/api/battles/${battleId}/rulings`, {
    action: "disqualify",
    entryId,
    reason: "Not their own clip",
  });
  await site.drainJobs();
  const { stages, winnerUserId, entrants } = await playOut(cup);

  expect(entrants.filter(({ expulsion }) => expulsion)).toMatchObject([
    { user: { id: dan.id }, expulsion: "disqualified" },
  ]);
  expect(String(await host.get(`${cup.path}/results.csv`)).match(/Opponent disqualified/g)).toHaveLength(2);
  expect(String(await host.get(`${cup.path}/standings.csv`))).toMatch(
    new RegExp(`"${dan.username}".*"Disqualified"`),
  );
  expect(stages[0].standings.map(({ userId, record }) => [userId, record.points])).toEqual([
    [ben.id, 7],
    [cleo.id, 7],
    [ana.id, 0],
    [dan.id, 3],
  ]);
  expect(stages[0].standings[1].tieBreak).toBe("seed");
  expect(winnerUserId).toBe(ben.id);
});

test("Swiss keeps its pairing when a match is cancelled, and that match's clips stay fresh", async () => {
  const [host, ...entrants] = await site.users(4);
  const moderator = await site.user({ role: "moderator" });
  const cup = await begin(host, entrants, { stages: [{ format: "swiss", rounds: 2 }], freshClips: true });
  const [first, bye] = (await cup.read()).matches;
  expect(bye).toMatchObject({ decision: "bye", userIds: [entrants[2].id] });

  await moderator.post(`/api/battles/${first.battleId}/cancel`);
  await site.drainJobs();
  const [again] = (await cup.read()).matches;
  expect(again).toMatchObject({ userIds: first.userIds, battleStatus: "live" });
  expect(again.battleId).not.toBe(first.battleId);
});

test("a grand final that the lower side wins is played again, and staying away costs the champion nothing", async () => {
  const [host, [ana, ben]] = [await funded(900), await site.users(2)];
  const cup = await begin(host, [ana, ben], {
    stages: [{ format: "double" }],
    prize: 600,
    runnerUpPrize: 300,
    freshClips: true,
  });
  await playWave(cup, () => [ana.id]);
  expect((await cup.read()).entrants).toMatchObject([{ needsClip: true }, { needsClip: true, isOut: false }]);
  for (const entrant of [ana, ben]) await cup.enter(entrant);
  await playWave(cup, () => [ben.id]);
  await cup.enter(ben);
  const { matches, winnerUserId } = await playOut(cup);

  expect(matches.map(({ name, decision }) => `${name}: ${decision}`)).toEqual([
    "Upper final: win",
    "Grand final: win",
    "Second grand final: walkover",
  ]);
  expect(winnerUserId).toBe(ben.id);
  expect(await balances([host, ana, ben])).toEqual([300, 0, 600]);
});

test("results tell someone who was removed from someone who left", async () => {
  const [host, ...entrants] = await site.users(5);
  const cup = await begin(host, entrants);
  const [removed, quitter] = (await cup.read()).matches.map(({ userIds }) => userIds[0]);
  await host.post(`${cup.path}/entrants/${removed}/remove`, { reason: "Rule 3" });
  await entrants.find(({ id }) => id === quitter).post(`${cup.path}/leave`);
  await site.drainJobs();
  expect(String(await host.get(`${cup.path}/results.csv`))).toMatch(
    /"Opponent removed".*"removal".*\s+.*"Forfeit"/,
  );
  const standings = String(await host.get(`${cup.path}/standings.csv`));
  expect(standings.match(/Removed|Dropped out/g).sort()).toEqual(["Dropped out", "Removed"]);
});

test.each([
  ["won a match", true, [300, 600, 0]],
  ["only had walkovers", false, [900, 0, 0]],
])("a champion who %s is paid accordingly when the other finalist stays away", async (_, plays, paid) => {
  const [host, entrants] = [await funded(900), await site.users(4)];
  const schedule = [await secondsAhead(site, 60), await secondsAhead(site, 3_600)];
  const cup = await begin(host, entrants, { prize: 600, runnerUpPrize: 300, schedule });
  const semis = (await cup.read()).matches.slice(0, 2);
  const [champion, rival] = semis.map((match) => entrants.find(({ id }) => id === strongest(match)[0]));
  if (plays) {
    await site.moveClock(60);
    await playWave(cup);
  }
  for (const entrant of entrants)
    if (!plays && ![champion, rival].includes(entrant)) await entrant.post(`${cup.path}/leave`);
  await rival.post(`${cup.path}/leave`);
  const { winnerUserId, matches } = await cup.read();
  expect([winnerUserId, matches.at(-1).decision]).toEqual([champion.id, "walkover"]);
  expect(await balances([host, champion, rival])).toEqual(paid);
});

test("moving several stages at once sends one notice, and a refusal moves none", async () => {
  const [host, ana] = await site.users(2);
  const stages = [{ format: "swiss", rounds: 1, advance: 2 }, { format: "knockout" }];
  const { path, read } = await open(host, { stages }, [ana]);
  const [soon, later] = [await secondsAhead(site, 3_600), await secondsAhead(site, 7_200)];
  const move = (...times) =>
    host.send("PUT", `${path}/schedule`, {
      stages: times.map((time, stage) => ({ stage, schedule: [time] })),
    });
  const times = async () => (await read()).stages.map(({ rounds }) => rounds[0].startsAt);
  expect(await refusal(host.send("PUT", `${path}/schedule`, {}))).toBe("400 bad_input");
  expect(await refusal(move(later, soon))).toBe("400 rounds_out_of_order");
  expect(await times()).toEqual([null, null]);
  for (const _twice of [1, 2]) await move(soon, later);
  expect(await times()).toEqual([soon, later]);
  await site.drainJobs();
  expect((await ana.get("/api/notifications")).map(({ detail }) => detail)).toEqual([
    expect.stringContaining("Later times have changed too"),
  ]);
});

test("a qualifier takes clips until its deadline, shows them to the host and judges, and seeds the next stage", async () => {
  const [host, judge, fan, late, ...entrants] = await site.users(8);
  const schedule = [await secondsAhead(site, 100), await secondsAhead(site, 200)];
  const stages = [
    { format: "qualifier", judges: [judge.username], sealed: true, advance: 2, schedule },
    { format: "knockout" },
  ];
  const cup = await open(host, { size: 2_000, stages }, entrants);
  expect(await refusal(late.send("POST", `${cup.path}/entries`))).toBe("400 clip_needed");
  const { myClip } = await entrants[0].get(cup.path);
  const mayWatch = () =>
    Promise.all(
      [host, judge, fan].map(async (user) => (await user.send("GET", `/api/media/${myClip.id}`)).status),
    );
  expect(await mayWatch()).toEqual([200, 404, 404]);
  await judge.get(`${cup.path}/gallery`);
  expect(await mayWatch()).toEqual([200, 200, 404]);

  await site.moveClock(100);
  expect(await cup.read()).toMatchObject({
    status: "running",
    stages: [{ status: "running", standings: [] }, { status: "waiting" }],
  });
  expect(await refusal(cup.enter(late))).toBe("409 already_started");
  expect(await mayWatch()).toEqual([200, 200, 200]);

  await entrants[3].post(`${cup.path}/leave`);
  await site.db
    .updateTable("tournamentStages")
    .set({ closedAt: new Date() })
    .where("tournamentId", "=", cup.id)
    .execute();
  await rankQualifier(
    site.platform,
    site.db,
    cup.id,
    entrants.toReversed().map(({ id }, index) => ({ userId: id, place: index + 1 })),
  );
  expect((await cup.read()).matches).toMatchObject([
    { stage: 1, sides: [entrants[2].id, entrants[1].id], battleStatus: "live" },
  ]);
  expect((await entrants[0].get("/api/notifications"))[0].detail).toContain("didn't go through");
});

test("a qualifier's entries close on time although its start waits for the host's answers", async () => {
  const [host, late, ...applicants] = await site.users(4);
  const stages = [{ format: "qualifier", schedule: [await secondsAhead(site, 100)] }, { format: "knockout" }];
  const cup = await open(host, { stages, admission: "approval" }, applicants);
  await site.moveClock(100);
  expect(await refusal(cup.enter(late))).toBe("409 entries_closed");
  for (const { id } of applicants) {
    expect((await cup.read()).status).toBe("open");
    await host.post(`${cup.path}/entrants/${id}/approve`);
  }
  expect((await cup.read()).status).toBe("running");
});

test.each([
  [{ size: 150 }, "need a qualifier"],
  [{ stages: [{ format: "knockout" }, { format: "qualifier" }] }, "Only the first stage"],
  [{ stages: [{ format: "qualifier", rankedBy: "judges" }, { format: "knockout" }] }, "Name the judges"],
  [{ stages: [{ format: "swiss", advance: 32 }, { format: "knockout" }] }, "32 can't advance"],
  [{ stages: [{ format: "knockout", advance: 6 }, { format: "groups" }] }, "2, 4, 8"],
  [{ stages: [{ format: "groups", groups: 9 }] }, "each group needs"],
  [{ stages: [{ format: "swiss", groups: 2 }] }, "no `groups`"],
  [{ stages: [{ format: "qualifier" }], entryFee: 500 }, "a stage of matches"],
])("%j is refused", async (terms, cause) => {
  const host = await site.user();
  const { status, body } = await host.send("POST", "/api/tournaments", {
    title: "Cup",
    arena: "dance",
    size: 16,
    ...terms,
  });
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});

test("the same file again is no fresh clip, and another part of it is", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { size: 2, freshClips: true, stages: [{ format: "double" }] }, [ben]);
  const file = await generateClip();
  const [first, again] = [await ana.upload(file), await ana.upload(file)];
  await ana.post(`${cup.path}/entries`, { mediaId: first.id });
  await host.post(`${cup.path}/start`);
  expect(await refusal(ana.send("POST", `${cup.path}/entries`, { mediaId: again.id }))).toBe(
    "409 clip_played",
  );

  await site.db
    .updateTable("media")
    .set({ sourceStart: first.durationSeconds })
    .where("id", "=", again.id)
    .execute();
  expect((await ana.post(`${cup.path}/entries`, { mediaId: again.id })).myClip.id).toBe(again.id);
});
