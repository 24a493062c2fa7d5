// Outages decide nothing. Serving processes keep a heartbeat, and whichever finds a gap in it has the modules
// move their deadlines. Until then, no contest takes a step.
import { type Expression, sql } from "kysely";
import type pg from "pg";
import { createPool } from "./database/connection.ts";
import { type Db, now, transact } from "./database/index.ts";
import type { Log } from "./log.ts";
import { repeat } from "./repeat.ts";

const BEAT_MS = 1_000;
/** A connection that died silently must not stop the heartbeat of a process that still serves. */
const BEAT_TIMEOUT_MS = 5_000;
const RETRY_MS = { lagging: 250, stopped: 2_000 };

export interface Outage {
  beganAt: Date;
  seconds: number;
}

declare module "./database/tables.ts" {
  interface Tables {
    heartbeat: { seenAt: Date };
    outages: Outage;
  }
}

export interface OutageListener {
  /** Adds an outage to the module's deadlines. It runs once for each, in the transaction that records it. */
  afterOutage?(tx: Db, outage: Outage): Promise<void>;
}

export interface ContestClock {
  /** Deadlines up to this time may be applied. Null while an outage is pending, when nothing may be. */
  time: Date | null;
  /** When to run the job that waits for `deadline`. */
  wakeAt(deadline: Date | null): Date | null;
}

const age = sql`heartbeat_age()`;

/**
 * For a query that compares a contest's deadline with the time. It stands still while an outage is pending.
 * As a subquery it is read once, and not for each row.
 */
export const contestNow = sql<Date>`(select contest_now())`;

/** A deadline after an outage: one that had not passed when it began keeps all the time that it had left. */
export const postponed = (deadline: Expression<Date | null>, { beganAt, seconds }: Outage) =>
  sql<Date>`${deadline} + make_interval(secs => case when ${deadline} > ${beganAt} then ${seconds}::int else 0 end)`;

/** One statement, so that a process that freezes holds no lock. It leaves a gap for `recordOutage`. */
async function beat(pool: pg.Pool): Promise<boolean> {
  const query = {
    text: `
      insert into heartbeat (seen_at) values (statement_timestamp())
      on conflict (only_row) do update set seen_at = greatest(heartbeat.seen_at, excluded.seen_at)
      where not outage_is_pending()`,
    query_timeout: BEAT_TIMEOUT_MS,
  };
  return (await pool.query(query)).rowCount === 1;
}

/** Of several processes that find the same gap, the first closes it and the others find none. */
function recordOutage(db: Db, listeners: OutageListener[]): Promise<Outage | undefined> {
  return transact(db, async (tx) => {
    await sql`set local idle_in_transaction_session_timeout = ${sql.lit(BEAT_TIMEOUT_MS)}`.execute(tx);
    await tx.selectFrom("heartbeat").select("seenAt").forUpdate().execute();
    const { rows } = await sql<Outage>`
      with closed as (update heartbeat set seen_at = statement_timestamp() where outage_is_pending() returning 1)
      insert into outages (began_at, seconds)
      select ${now} - gap, ceil(extract(epoch from gap)) from closed, (select ${age} as gap) measured
      returning began_at, seconds`.execute(tx);
    const [outage] = rows;
    // Later modules go first, which is the order in which they lock their rows.
    if (outage) for (const listener of listeners.toReversed()) await listener.afterOutage?.(tx, outage);
    return outage;
  });
}

export class Uptime {
  readonly #site: { db: Db; databaseUrl: string; log: Log };
  #isServing = false;

  constructor(site: { db: Db; databaseUrl: string; log: Log }) {
    this.#site = site;
  }

  /** Marks the site as up until the returned function is called. Any outage is accounted for first. */
  async keep(listeners: OutageListener[]): Promise<() => Promise<void>> {
    const { db, databaseUrl, log } = this.#site;
    // A connection of its own, so that a backlog of queries doesn't look like an outage.
    const pool = createPool(databaseUrl, log, 1);
    async function pulse(): Promise<void> {
      if (await beat(pool)) return;
      const outage = await recordOutage(db, listeners);
      if (outage) log.warn(outage, "the site was down, and contests got the time back");
    }

    try {
      await pulse();
    } catch (error) {
      await pool.end();
      throw error;
    }
    this.#isServing = true;
    const stop = repeat(log, BEAT_MS, pulse);
    return async () => {
      this.#isServing = false;
      await stop();
      await pool.end();
    };
  }

  /**
   * Read it after locking the contest, so that an outage can't be added in between. A process that doesn't
   * serve can't tell whether an outage has just begun, so its clock goes only as far as the last heartbeat.
   */
  async readClock(tx: Db): Promise<ContestClock> {
    const clock = await tx
      .selectNoFrom([
        now.as("now"),
        sql<Date>`${now} - coalesce(${age}, '0')`.as("seenAt"),
        sql<boolean>`outage_is_pending()`.as("isStopped"),
      ])
      .executeTakeFirstOrThrow();
    const after = (ms: number) => new Date(clock.now.getTime() + ms);
    if (clock.isStopped) return { time: null, wakeAt: () => after(RETRY_MS.stopped) };
    if (this.#isServing) return { time: clock.now, wakeAt: (deadline) => deadline };
    return {
      time: clock.seenAt,
      wakeAt: (deadline) => (deadline && deadline <= clock.now ? after(RETRY_MS.lagging) : deadline),
    };
  }
}
