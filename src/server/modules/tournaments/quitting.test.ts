import fc from "fast-check";
import { expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { setSuspended } from "../accounts/index.ts";
import { deleteAccount } from "../privacy/deletion.ts";
import { afterBattle, beforeBattle } from "./rules/match.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const { funded, open, voteFor, balances } = cupsOn(site);
const DAY = 86_400;

async function paidCup(size) {
  const [host, ...entrants] = await Promise.all([1400, ...Array(size).fill(500)].map(funded));
  const terms = { size, entryFee: 500, prize: 1000, runnerUpPrize: 400, reviewSeconds: 600 };
  const cup = await open(host, terms, entrants);
  await host.post(`${cup.path}/start`);
  return { ...cup, host, entrants };
}

test("someone who forfeits while leading a live final loses it, and is paid nothing", async () => {
  const { path, read, host, entrants } = await paidCup(2);
  const [ana, ben] = entrants;
  const [final] = (await read()).matches;
  await voteFor(final, ana);
  await ana.post(`${path}/leave`);
  await ben.post(`/api/battles/${final.battleId}/accept`);
  await site.drainJobs();
  expect(await read()).toMatchObject({ winnerUserId: ben.id, matches: [{ decision: "forfeit" }] });
  expect(await balances([host, ana, ben])).toEqual([700, 0, 1700]);
});

test("when both finalists are out there is no champion, and everything goes back", async () => {
  const { path, read, host, entrants } = await paidCup(2);
  for (const entrant of entrants) await entrant.post(`${path}/leave`);
  expect(await read()).toMatchObject({ status: "cancelled", winnerUserId: null });
  expect(await balances([host, ...entrants])).toEqual([1400, 500, 500]);
});

test("no state of a match gives it to someone who is out while the other is in", () => {
  const side = (userId) =>
    fc.record({
      userId: fc.constant(userId),
      hasClip: fc.boolean(),
      hasForfeited: fc.boolean(),
      isSuspended: fc.boolean(),
    });
  const ending = fc.constantFrom(
    null,
    ...[1, 2].map((winnerEntryId) => ({ status: "completed", outcome: "win", winnerEntryId })),
    { status: "completed", outcome: "draw" },
    ...["no_votes", "moderator"].map((cancelReason) => ({ status: "cancelled", cancelReason })),
  );
  const [past, now] = [new Date(0), new Date(1)];
  const entries = [1, 2].map((id) => ({ id, userId: id }));
  const isIn = ({ hasForfeited, isSuspended }) => !hasForfeited && !isSuspended;
  const property = fc.property(side(1), side(2), ending, (higher, lower, battle) => {
    const sides = [higher, lower];
    const step = battle
      ? afterBattle({ ...battle, entries }, sides, past, now)
      : beforeBattle(sides, { startsAt: past, remindAt: past, clipsDueAt: past }, now);
    if (step.kind === "decide") expect(isIn(step.winner)).toBe(sides.some(isIn));
    else expect(sides.some(({ hasForfeited }) => hasForfeited)).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

const liveMatchOf = ({ matches }, { id }) =>
  matches.find(({ userIds, battleId, winnerUserId }) => userIds.includes(id) && battleId && !winnerUserId);

/** Each says whether it put the entrant out. A refusal, as of someone who has no match, leaves them in. */
const WAYS_OUT = {
  leave: async ({ cup, entrant }) => (await entrant.send("POST", `${cup.path}/leave`)).status === 200,
  async withdraw({ match, entrant }) {
    return match && (await entrant.send("POST", `/api/battles/${match.battleId}/withdraw`)).status === 200;
  },
  async disqualify({ match, entrant, moderator }) {
    if (!match) return false;
    const path = `/api/battles/${match.battleId}`;
    const entry = (await moderator.get(`${path}/entries`)).find(({ userId }) => userId === entrant.id);
    const ruling = { action: "disqualify", entryId: entry.id, reason: "Cheating" };
    return (await moderator.send("POST", `${path}/rulings`, ruling)).status === 200;
  },
  async suspend({ entrant }) {
    await setSuspended(site.platform, site.db, entrant.id, true);
    return true;
  },
  async delete({ entrant }) {
    if ((await entrant.get("/api/me/deletion")).obstacles.length > 0) return false;
    await deleteAccount(site.db, site.modules, entrant.id);
    return true;
  },
};

test("however and whenever people go, credits add up and none of them is champion", async () => {
  // A turn is a voting window or a review. Everyone votes for whoever will go, so that they lead.
  const exit = fc.record({ way: fc.constantFrom(...Object.keys(WAYS_OUT)), turn: fc.nat(3) });
  const plans = fc.sample(fc.array(fc.option(exit, { freq: 4 }), { minLength: 3, maxLength: 4 }), {
    seed: 7,
    numRuns: 12,
  });
  const moderator = await site.user({ role: "moderator" });
  const cups = [];
  for (const plan of plans) cups.push({ ...(await paidCup(plan.length)), plan, gone: [] });

  for (const [turn, seconds] of [60, 600, 60, DAY, DAY, DAY, 2 * DAY, DAY].entries()) {
    for (const cup of cups) {
      for (const [index, entrant] of cup.entrants.entries()) {
        const tournament = await cup.read();
        const [exit, match] = [cup.plan[index], liveMatchOf(tournament, entrant)];
        if (!exit || tournament.status !== "running") continue;
        if (match?.battleStatus === "live") await voteFor(match, entrant);
        if (exit.turn === turn && (await WAYS_OUT[exit.way]({ cup, match, entrant, moderator }))) {
          cup.gone.push(entrant.id);
        }
      }
    }
    await site.moveClock(seconds);
  }

  const statuses = new Set();
  for (const { read, host, entrants, plan, gone } of cups) {
    const { status, winnerUserId } = await read();
    const about = JSON.stringify(plan);
    statuses.add(status);
    expect(gone, about).not.toContain(winnerUserId);
    // What a deleted account held goes to the treasury.
    if (plan.some((exit) => exit?.way === "delete")) continue;
    const [hosts, ...held] = await balances([host, ...entrants]);
    expect(
      held.reduce((sum, credits) => sum + credits, hosts),
      about,
    ).toBe(1400 + 500 * entrants.length);
    const quitters = held.filter(
      (_, index) => gone.includes(entrants[index].id) && plan[index].way !== "suspend",
    );
    expect(quitters, about).toEqual(quitters.map(() => (status === "completed" && hosts !== 1400 ? 0 : 500)));
  }
  expect(statuses).toEqual(new Set(["completed", "cancelled"]));
  // Every escrow of a tournament that has ended is empty, and every balance equals its transfers.
  expect(await site.verify()).toEqual([]);
});
