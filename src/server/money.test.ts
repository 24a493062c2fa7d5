import fc from "fast-check";
import { expect, test } from "vitest";
import { signAgreement } from "./modules/payments/testing/people.ts";
import { useStripeSite } from "./modules/payments/testing/stripe-site.ts";
import { ACTIONS, endVoting, WEIGHTED_ACTIONS } from "./testing/money/actions.ts";
import { Purse } from "./testing/money/model.ts";

const { site, stripe } = await useStripeSite({ PAID_CONTESTS: "on", PAYOUT_HOLD_DAYS: "0" });

const SEED = Number(process.env.SIMULATION_SEED ?? 1);
const WAVES = Number(process.env.SIMULATION_WAVES ?? 26);
const [PEOPLE, ACTIONS_PER_WAVE, WAVES_PER_WINDOW, GRANT] = [40, 60, 6, 4_000];

/**
 * Actions run in waves, all of a wave at once. An action claims the people whose spendable credits it
 * touches, so the order within a wave can't matter. Tips and winnings reach anyone at any moment.
 */
class World {
  stripe = stripe;
  battles = [];
  claimed = new Set();
  serial = 0;
  requests = 0;
  paidOut = 0;
  #dice = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: WAVES * ACTIONS_PER_WAVE * 10 });

  roll = (sides) => this.#dice.pop() % sides;
  pick = (items) => items[this.roll(items.length || 1)];

  claim(...things) {
    if (things.some((thing) => this.claimed.has(thing))) return false;
    for (const thing of things) this.claimed.add(thing);
    return true;
  }

  async repeat(send) {
    const replies = await Promise.all([1, 2, 3].map(send));
    this.requests += replies.length;
    expect(replies.filter((reply) => (reply.status ?? reply) >= 429)).toEqual([]);
    return replies;
  }
}

async function populate(world) {
  const admin = await site.user({ role: "admin" });
  world.fans = await site.users(4);
  world.users = await site.users(PEOPLE);
  const prepare = async (user) => {
    Object.assign(user, { purse: new Purse(), sessions: [], mediaId: await site.video(user) });
    await admin.post("/api/admin/credits", { userId: user.id, amount: GRANT, reason: "Simulation" });
    user.purse.gifted = GRANT;
    await signAgreement(user);
    await stripe.onboard(user);
  };
  await Promise.all(world.users.map(prepare));
  await site.drainJobs();
}

async function expectAgreement({ users }, when) {
  const wallets = await Promise.all(users.map((user) => user.get("/api/wallet")));
  expect(wallets, when).toMatchObject(users.map((user) => user.purse.wallet));
}

test("thousands of concurrent and repeated requests agree with an independent model, to the credit", async () => {
  const world = new World();
  await populate(world);
  const done = new Set();

  for (let wave = 1; wave <= WAVES; wave++) {
    world.claimed.clear();
    await site.db.deleteFrom("rateLimits").execute();
    const actions = Array.from({ length: ACTIONS_PER_WAVE }, () => world.pick(WEIGHTED_ACTIONS));
    const effects = await Promise.all(actions.map((action) => action(world, world.pick(world.users))));
    for (const [index, effect] of effects.entries()) {
      effect?.();
      if (effect) done.add(actions[index]);
    }
    await site.drainJobs();
    if (wave % WAVES_PER_WINDOW === 0) {
      await site.moveClock(600);
      for (const battle of world.battles.filter(({ status }) => status === "live")) endVoting(battle);
    }
    await expectAgreement(world, `after wave ${wave}`);
  }

  expect(stripe.all("transfer").reduce((sum, { amount }) => sum + amount, 0)).toBe(world.paidOut);
  expect(done).toEqual(new Set(ACTIONS));
  expect(world.requests).toBeGreaterThan(2_000);
}, 240_000);
