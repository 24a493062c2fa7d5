import type pg from "pg";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { BUDGETS, type BudgetName } from "../../contract/budgets.ts";
import { msg } from "../../contract/words.ts";
import { Refusal } from "./errors.ts";
import { andThen, type Soon } from "./soon.ts";
import { type CreateCounter, WindowCounter } from "./window-counter.ts";

export interface Limits {
  /** Spends one request from `who`'s budget, or refuses with 429. */
  spend(budget: BudgetName, who: string): Soon<void>;
  /** Refuses as `spend` would, but spends nothing. */
  check(budget: BudgetName, who: string): Promise<void>;
  /** Gives `who` their whole budget back. */
  forgive(budget: BudgetName, who: string): Promise<void>;
}

/** One budget. Each gives the milliseconds to wait, or 0 to go ahead. */
interface Limiter {
  spend(who: string): Soon<number>;
  check(who: string): Soon<number>;
  forgive(who: string): unknown;
}

function countInProcess(name: BudgetName, createCounter: CreateCounter): Limiter {
  const { points, seconds } = BUDGETS[name];
  const counter = createCounter(name, seconds);
  return {
    spend: (who) => (counter.add(who) > points ? counter.msLeft : 0),
    check: (who) => (counter.add(who, 0) >= points ? counter.msLeft : 0),
    forgive: (who) => counter.forget(who),
  };
}

function countInDatabase(name: BudgetName, pool: pg.Pool): Limiter {
  const { points, seconds } = BUDGETS[name];
  const limiter = new RateLimiterPostgres({
    keyPrefix: name,
    points,
    duration: seconds,
    storeClient: pool,
    storeType: "pool",
    tableName: "rate_limits",
    tableCreated: true,
    // Someone over their budget is then refused without a query.
    inMemoryBlockOnConsumed: points + 1,
  });
  return {
    async spend(who) {
      try {
        await limiter.consume(who);
        return 0;
      } catch (outcome) {
        if (outcome instanceof RateLimiterRes) return outcome.msBeforeNext;
        throw outcome;
      }
    },
    async check(who) {
      const state = await limiter.get(who);
      return state?.remainingPoints === 0 ? state.msBeforeNext : 0;
    },
    forgive: (who) => limiter.delete(who),
  };
}

function refuseIfWaiting(waitMs: number): void {
  if (waitMs <= 0) return;
  const seconds = Math.ceil(waitMs / 1000);
  const message =
    seconds > 120
      ? msg("That's too many tries. Wait {minutes, plural, one {# minute} other {# minutes}}.", {
          minutes: Math.ceil(seconds / 60),
        })
      : msg("That's too many tries. Wait {seconds, plural, one {# second} other {# seconds}}.", { seconds });
  throw new Refusal(429, "too_fast", message).retryAfter(seconds);
}

const countAlone: CreateCounter = (_name, seconds) => new WindowCounter(seconds);

export function createLimits(pool: pg.Pool, createCounter = countAlone): Limits {
  const limiters: Partial<Record<BudgetName, Limiter>> = {};

  function limiterFor(name: BudgetName): Limiter {
    limiters[name] ??= BUDGETS[name].shared
      ? countInDatabase(name, pool)
      : countInProcess(name, createCounter);
    return limiters[name];
  }

  return {
    spend: (budget, who) => andThen(limiterFor(budget).spend(who), refuseIfWaiting),
    check: async (budget, who) => refuseIfWaiting(await limiterFor(budget).check(who)),
    async forgive(budget, who) {
      await limiterFor(budget).forgive(who);
    },
  };
}
