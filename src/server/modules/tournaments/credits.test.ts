import fc from "fast-check";
import { expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { fillDesks } from "../qualifiers/index.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const { funded, open, voteFor, balances } = cupsOn(site);

const SEED = 1;
const STAKES = { entryFee: 501, prize: 601, runnerUpPrize: 300 };
const PRIZES = STAKES.prize + STAKES.runnerUpPrize;
const CHAINS = [["knockout"], ["double"], ["groups"], ["swiss"], ["qualifier", "knockout"]];

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const rule = ({ moderator }, { battleId }, ruling) =>
  moderator.post(`/api/battles/${battleId}/rulings`, { reason: "Rule 3", ...ruling });

/** What befalls a live match, where `one` is either of its sides. */
const FATES = {
  won: (_cup, match, one) => voteFor(match, one),
  drawn: (_cup, match) => Promise.all(match.userIds.map((id) => voteFor(match, { id }))),
  unjudged: () => {},
  quit: ({ path }, _match, one) => one.post(`${path}/leave`),
  cancelled: (cup, match) => rule(cup, match, { action: "cancel" }),
  async disqualified(cup, match, one) {
    const { entries } = await one.get(`/api/battles/${match.battleId}`);
    await rule(cup, match, {
      action: "disqualify",
      entryId: entries.find(({ userId }) => userId === one.id).id,
    });
  },
  async suspended(_cup, match, one) {
    await voteFor(match, one);
    await site.db.updateTable("users").set({ suspendedAt: new Date() }).where("id", "=", one.id).execute();
  },
};

const plan = fc.record({
  size: fc.integer({ min: 2, max: 4 }),
  turns: fc.array(fc.tuple(fc.constantFrom("won", "won", ...Object.keys(FATES)), fc.nat(1)), {
    minLength: 4,
    maxLength: 4,
  }),
});

/** Fewer enter than there are places. */
async function begin(formats, { size, turns }) {
  const [host, judge, moderator] = [
    await funded(PRIZES),
    await site.user(),
    await site.user({ role: "moderator" }),
  ];
  const entrants = [];
  while (entrants.length < size) entrants.push(await funded(STAKES.entryFee));
  const stages = formats.map((format) => ({
    format,
    ...(format === "qualifier" && { judges: [judge.username] }),
    ...(format === "knockout" && { thirdPlace: true }),
  }));
  const cup = await open(
    host,
    { size: 8, stages, freshClips: false, roundSeconds: 3_600, ...STAKES },
    entrants,
  );
  await host.post(`${cup.path}/start`);
  if (formats[0] === "qualifier") {
    await fillDesks(site.platform, site.db, cup.id, () => ({ scores: [5] }));
    await host.post(`${cup.path}/qualifier/close`);
  }
  return { ...cup, host, moderator, entrants, turns };
}

/** Returns whether it was still running. Once its turns are used up, every match is won. */
async function playWave(cup) {
  const { status, matches } = await cup.read();
  const live = matches.filter(({ battleStatus }) => battleStatus === "live");
  const playing = live.flatMap(({ userIds }) => userIds);
  expect(playing).toEqual([...new Set(playing)]);
  for (const match of live) {
    const [fate, side] = cup.turns.pop() ?? ["won", 0];
    await FATES[fate](
      cup,
      match,
      cup.entrants.find(({ id }) => id === match.userIds[side]),
    );
  }
  return status === "running";
}

test("whatever befalls its matches, a tournament ends, and its credits add up and follow its standings", async () => {
  const plans = fc.sample(fc.noBias(plan), { seed: SEED, numRuns: CHAINS.length });
  const cups = await Promise.all(CHAINS.map((formats, index) => begin(formats, plans[index])));
  let running = cups;
  for (let wave = 0; running.length > 0; wave++) {
    expect(wave).toBeLessThan(40);
    const goesOn = await Promise.all(running.map(playWave));
    running = running.filter((_, index) => goesOn[index]);
    await site.moveClock(2 * 86_400);
  }
  await site.db.updateTable("users").set({ suspendedAt: null }).execute();

  for (const { read, host, entrants } of cups) {
    const { standings, winnerUserId, status } = await read();
    const placed =
      status === "completed"
        ? standings.map(({ userId }) => entrants.find(({ id }) => id === userId))
        : entrants;
    const [hosts, ...held] = await balances([host, ...placed]);
    expect(hosts + sum(held)).toBe(PRIZES + entrants.length * STAKES.entryFee);
    if (status === "completed") expect(placed[0].id).toBe(winnerUserId);
    if (held.every((amount) => amount === STAKES.entryFee)) continue;
    expect(status).toBe("completed");
    expect(held[0]).toBeGreaterThanOrEqual(held[1]);
    expect(sum(held.slice(2))).toBe(0);
  }
});
