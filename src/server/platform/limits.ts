import type pg from "pg";
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { BUDGETS, type BudgetName } from "../../contract/budgets.ts";
import { Refusal } from "./errors.ts";

export interface Limits {
  /** Spends one request from `who`'s budget, or refuses with 429. */
  spend(budget: BudgetName, who: string): Promise<void>;
  /** Refuses as `spend` would, but spends nothing. */
  check(budget: BudgetName, who: string): Promise<void>;
  /** Gives `who` their whole budget back. */
  forgive(budget: BudgetName, who: string): Promise<void>;
}

function createLimiter(name: BudgetName, pool: pg.Pool) {
  const { points, seconds, shared } = BUDGETS[name];
  const options = { keyPrefix: name, points, duration: seconds };
  if (!shared) return new RateLimiterMemory(options);
  return new RateLimiterPostgres({
    ...options,
    storeClient: pool,
    storeType: "pool",
    tableName: "rate_limits",
    tableCreated: true,
    // Someone over their budget is then refused without a query.
    inMemoryBlockOnConsumed: points + 1,
  });
}

function tooFast({ msBeforeNext }: RateLimiterRes): Refusal {
  const seconds = Math.ceil(msBeforeNext / 1000);
  const wait = seconds > 120 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`;
  return new Refusal(429, "too_fast", `That's too many tries. Wait ${wait}.`).retryAfter(seconds);
}

export function createLimits(pool: pg.Pool): Limits {
  const limiters = new Map<BudgetName, ReturnType<typeof createLimiter>>();

  function limiterFor(name: BudgetName) {
    const limiter = limiters.get(name) ?? createLimiter(name, pool);
    limiters.set(name, limiter);
    return limiter;
  }

  return {
    async spend(budget, who) {
      try {
        await limiterFor(budget).consume(who);
      } catch (outcome) {
        if (!(outcome instanceof RateLimiterRes)) throw outcome;
        throw tooFast(outcome);
      }
    },
    async check(budget, who) {
      const state = await limiterFor(budget).get(who);
      if (state?.remainingPoints === 0) throw tooFast(state);
    },
    async forgive(budget, who) {
      await limiterFor(budget).delete(who);
    },
  };
}
