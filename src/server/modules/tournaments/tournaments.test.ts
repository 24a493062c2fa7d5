import { expect, test } from "vitest";
import { transact } from "../../platform/database/index.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { secondsAhead } from "../battles/testing/stage.ts";
import { startTournament } from "./seeding.ts";
import { cupsOn } from "./testing/cup.ts";
import { viewTournament } from "./views.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const DAY = 86_400;

const { funded, open, voteFor, balances } = cupsOn(site);

test("a paid knockout runs to its champion across a block, and pays once the final's review is over", async () => {
  const [host, ana, ben, cy] = await Promise.all([1400, 501, 501, 501].map(funded));
  const { path, read } = await open(host, { entryFee: 501, prize: 1000, runnerUpPrize: 400 }, [ana, ben, cy]);
  await site.db.insertInto("blocks").values({ blockerId: ben.id, blockedId: cy.id }).execute();
  expect(await refusal(ana.send("POST", `${path}/start`))).toBe("403 not_host");
  const [bye, semi] = (await host.post(`${path}/start`)).matches;
  expect(bye).toMatchObject({ decision: "bye", winnerUserId: ana.id, battleId: null });
  expect(await refusal(host.send("POST", `${path}/cancel`))).toBe("403 too_late_to_cancel");

  await voteFor(semi, cy);
  expect((await read()).matches[1].votes).toEqual([null, null]);
  await site.moveClock(60);
  await voteFor((await read()).matches[2], cy);
  await site.moveClock(60);
  expect((await read()).matches[2]).toMatchObject({ battleStatus: "review", winnerUserId: null });
  expect(await site.verify()).toEqual([]);

  await site.moveClock(DAY);
  expect(await read()).toMatchObject({ status: "completed", winnerUserId: cy.id });
  expect(await balances([host, ana, ben, cy])).toEqual([450, 400, 0, 2053]);
  expect(String(await ana.get(`${path}/results.csv`))).toContain(
    `"Final",1,1,"${ana.username}",0,3,"${cy.username}",1,"${cy.username}"`,
  );
});

test("a round waits for its time, and a missing fresh clip forfeits", async () => {
  const [host, ana, ben, cy] = await site.users(4);
  const schedule = [await secondsAhead(site, 600), null];
  const { path, read } = await open(host, { freshClips: true, schedule }, [ana, ben, cy]);
  await host.put(`${path}/seeds`, { userIds: [cy.id, ben.id, ana.id] });
  expect((await host.post(`${path}/start`)).matches[1].battleId).toBeNull();
  await site.moveClock(600);
  await voteFor((await read()).matches[1], ben);
  await site.moveClock(60);
  const { entrants } = await read();
  expect(entrants.map(({ needsClip }) => needsClip)).toEqual([false, true, false]);

  await site.moveClock(DAY / 2);
  const reminders = site.db
    .selectFrom("notifications")
    .select("userId")
    .where("kind", "=", "tournament_clip");
  expect(await reminders.execute()).toEqual([{ userId: ben.id }, { userId: ben.id }]);
  await site.moveClock(DAY / 2);
  expect((await read()).matches[2]).toMatchObject({ decision: "walkover", winnerUserId: cy.id });
});

test("no votes favour the higher seed, whose clip is still fresh", async () => {
  const [host, ...entrants] = await site.users(4);
  const { path, read } = await open(host, { freshClips: true }, entrants);
  await host.post(`${path}/start`);
  await site.moveClock(60);
  await site.moveClock(2 * DAY);
  expect((await read()).matches.slice(1)).toMatchObject([
    { decision: "no_votes", winnerUserId: entrants[1].id },
    { battleStatus: "live" },
  ]);
});

test("a roster invites, a dropout's seed is handed on, and cancelling refunds everyone", async () => {
  const [host, ana, ben, cy] = await Promise.all([100, 500, 500, 500].map(funded));
  const { path, enter, read } = await open(host, { admission: "invitation", entryFee: 500, prize: 100 });
  const text = `Username\n@${ana.username.toUpperCase()}\n\nno.such.person\n${ben.username}`;
  const unclear = { text: `${cy.username},${ana.username}\n${ben.username},paris` };
  expect(await refusal(host.send("POST", `${path}/roster`, unclear))).toBe("400 ambiguous_roster");
  const { matched } = await host.post(`${path}/roster/preview`, { ...unclear, column: 1 });
  expect(matched).toMatchObject([{ user: { id: cy.id } }, { user: { id: ben.id } }]);
  expect(await host.post(`${path}/roster`, { text })).toMatchObject({
    invited: [ana.username, ben.username],
    unmatched: [{ line: 4, text: "no.such.person" }],
  });
  expect((await read()).entrants).toEqual([]);
  expect(await refusal(enter(cy))).toBe("403 not_invited");
  await enter(ana);
  await enter(ben);
  expect(await refusal(host.send("PUT", `${path}/seeds`, { userIds: [ana.id, ana.id] }))).toBe(
    "400 wrong_seeds",
  );
  await host.put(`${path}/seeds`, {});

  await ana.post(`${path}/leave`);
  await host.post(`${path}/entrants/${ana.id}/replace`, { username: cy.username });
  await enter(cy);
  expect((await read()).matches[0].userIds).toEqual([cy.id, ben.id]);
  expect(await balances([host, ana, ben, cy])).toEqual([0, 500, 0, 0]);

  const [final] = (await host.post(`${path}/start`)).matches;
  await (await site.user({ role: "moderator" })).post(`${path}/cancel`);
  expect(await ana.get(`/api/battles/${final.battleId}`)).toMatchObject({ status: "cancelled" });
  expect(await balances([host, ana, ben, cy])).toEqual([100, 500, 500, 500]);
});

test("requests wait for the host, who can't grant more than there are places", async () => {
  const [host, ...applicants] = await site.users(4);
  const { path, read } = await open(host, { admission: "approval", size: 2 }, applicants);
  expect((await read()).entered).toBe(0);
  const replies = await Promise.all(
    applicants.map(({ id }) => host.send("POST", `${path}/entrants/${id}/approve`)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
});

test("bringing a round forward leaves entrants their time to send a clip", async () => {
  const [host, ana] = await site.users(2);
  const { path, read } = await open(host, { schedule: [await secondsAhead(site, 7 * DAY)] }, [host]);
  await ana.post(`${path}/entries`, {});
  await host.post(`${path}/start`);
  await site.moveClock(2 * DAY);
  expect((await host.put(`${path}/schedule`, { schedule: [null] })).status).toBe("running");
  await site.moveClock(DAY);
  expect((await read()).matches[0]).toMatchObject({ decision: "walkover", winnerUserId: host.id });
});

test("people hear of each change to their seed, and a reserve hears of the seed on offer", async () => {
  const [host, ana, ben, reserve] = await site.users(4);
  const { path } = await open(host, {}, [ana, ben]);
  await host.post(`${path}/roster`, { text: reserve.username });
  const draw = (...order) => host.put(`${path}/seeds`, { userIds: order.map(({ id }) => id) });
  await draw(ana, ben);
  await draw(ben, ana);
  await draw(ana, ben);
  await draw(ana, ben);
  await host.post(`${path}/entrants/${ben.id}/replace`, { username: reserve.username });

  const toldTo = async (user) => (await user.get("/api/notifications")).map(({ detail }) => detail);
  expect(await toldTo(ana)).toEqual([1, 2, 1].map((seed) => `The draw is out. You are seed ${seed}.`));
  expect(await toldTo(reserve)).toEqual(["Seed 2 is yours if you accept before the start.", ""]);
});

async function unjudgedFinal(terms) {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, terms, [ana, ben]);
  const [{ battleId }] = (await host.post(`${cup.path}/start`)).matches;
  await site.moveClock(60);
  const settle = (who, action) => who.send("POST", `${cup.path}/matches/${battleId}/${action}`);
  return { ...cup, host, ana, ben, battleId, settle };
}

test("a match that nobody judged waits for the host, who is told and plays it again with the same clips", async () => {
  const { read, host, ana, ben, battleId, settle } = await unjudgedFinal({ freshClips: true });
  expect((await read()).matches[0]).toMatchObject({ winnerUserId: null, seedDecidesAt: expect.any(String) });
  expect(JSON.stringify(await host.get("/api/notifications"))).toContain("nobody voted. Reopen it");
  expect(await refusal(settle(ana, "advance"))).toBe("403 not_host");

  const [again] = (await settle(host, "reopen")).body.matches;
  expect(again).toMatchObject({ battleStatus: "live", seedDecidesAt: null });
  expect(again.battleId).not.toBe(battleId);
  expect(await refusal(settle(host, "reopen"))).toBe("409 not_waiting");
  await voteFor(again, ben);
  await site.moveClock(60);
  expect((await read()).winnerUserId).toBe(ben.id);
});

test("the seed decides an unjudged match when a moderator says so, or after 48 hours", async () => {
  const [settled, left] = [await unjudgedFinal(), await unjudgedFinal()];
  const { body } = await settled.settle(await site.user({ role: "moderator" }), "advance");
  expect(body).toMatchObject({ winnerUserId: settled.ana.id, matches: [{ decision: "no_votes" }] });
  await site.moveClock(2 * DAY - 60);
  expect((await left.read()).status).toBe("running");
  await site.moveClock(60);
  expect((await left.read()).winnerUserId).toBe(left.ana.id);
});

test("a moderator who competes has no power over the tournament's other matches", async () => {
  const [host, ana, ben, cy] = await site.users(4);
  const [rival, referee] = [await site.user({ role: "moderator" }), await site.user({ role: "moderator" })];
  const { path } = await open(host, { reviewSeconds: 600 }, [rival, ana, ben, cy]);
  const other = (await host.post(`${path}/start`)).matches[1];
  await voteFor(other, ana);
  await site.moveClock(60);
  const battle = `/api/battles/${other.battleId}`;
  await ben.post(`${battle}/dispute`, { reason: "A vote ring" });
  // Leaving doesn't make them a stranger to it.
  await rival.post(`${path}/leave`);

  const [{ id: entryId }] = await rival.get(`${battle}/entries`);
  const reason = "Too good";
  const tries = [
    rival.send("POST", `${battle}/rulings`, { action: "disqualify", entryId, reason }),
    rival.send("POST", `${battle}/void`, { group: "any", reason }),
    rival.send("GET", `${battle}/integrity`),
    rival.send("POST", `${battle}/cancel`),
    rival.send("POST", `${path}/cancel`),
    rival.send("POST", `${path}/matches/${other.battleId}/advance`),
    rival.send("POST", `/api/admin/users/${ana.id}/discipline`, { action: "suspend", reason }),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual(tries.map(() => 403));
  expect(await rival.get(`${battle}/review`)).toMatchObject({ mayRule: false, disputes: [] });
  expect(await rival.get("/api/admin/disputes")).toEqual([]);
  expect(await referee.get("/api/admin/disputes")).toMatchObject([{ battle: { id: other.battleId } }]);
  await referee.post(`${path}/cancel`);
});

test("a large round opens at once", async () => {
  const [host, ...entrants] = await site.users(33);
  const { id, path, read } = await open(host, { size: 32, roundSeconds: 3600 }, entrants);
  const countLive = ({ matches }) => matches.filter(({ battleStatus }) => battleStatus === "live").length;
  await transact(site.db, async (tx) => {
    await startTournament(site.platform, tx, id, host.id);
    expect(countLive(await viewTournament(tx, id, null))).toBe(16);
  });
  await site.drainJobs();
  expect(countLive(await read())).toBe(16);
  await (await site.user({ role: "moderator" })).post(`${path}/cancel`);
});

test("a schedule runs in order, and can't be put off for ever", async () => {
  const host = await site.user();
  const { path } = await open(host, {});
  const move = async (...days) => {
    const schedule = await Promise.all(days.map((day) => secondsAhead(site, day * DAY)));
    return (await host.send("PUT", `${path}/schedule`, { schedule })).body;
  };
  expect((await move(2, 1)).message).toContain("Final: choose a start after");
  await site.moveClockOnly(360 * DAY);
  await site.db.updateTable("sessions").set({ expiresAt: "2100-01-01" }).execute();
  expect((await move(1, 6)).message).toContain("within 365 days");
  expect(await move(1, 4)).toMatchObject({ status: "open" });
});
