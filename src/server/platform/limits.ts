import type pg from "pg";
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { BUDGETS, type BudgetName } from "../../contract/budgets.ts";
import { Refusal } from "./errors.ts";

export interface Limits {
  /** Spends one request from `who`'s budget, or refuses with 429. */
  spend(budget: BudgetName, who: string): Promise<void>;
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
        const seconds = Math.ceil(outcome.msBeforeNext / 1000);
        throw new Refusal(429, "too_fast", `That's too many tries. Wait ${seconds} seconds.`).retryAfter(
          seconds,
        );
      }
    },
    async forgive(budget, who) {
      await limiterFor(budget).delete(who);
    },
  };
}
