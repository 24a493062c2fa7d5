import { CamelCasePlugin, Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { errorCode, OperatorError } from "../errors.ts";
import type { Log } from "../log.ts";
import { PreparingClient } from "./prepared-statements.ts";
import type { Tables } from "./tables.ts";
import { QueryTimings } from "./timings.ts";

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

const POOL_SIZE = 12;
export const CONNECT_TIMEOUT_MS = 10_000;

/** With these, PostgreSQL frees the locks of a machine that has vanished in half a minute, not two hours. */
export const KEEPALIVES = `
  set tcp_keepalives_idle = 15; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3;
  set tcp_user_timeout = 30000`;

/**
 * Compiling a query takes far longer than any of ours runs. And the default price of a random read is a spinning
 * disk's, at which the planner sorts all of someone's rows where an index would give the newest few.
 */
const PLANNING = "set jit = off; set random_page_cost = 1.1";

const types = new pg.TypeOverrides();
// Counts and sums arrive as bigint, and all of ours fit a JavaScript number.
types.setTypeParser(pg.types.builtins.INT8, Number);
// A date has no time zone, so it stays text.
types.setTypeParser(pg.types.builtins.DATE, String);

export function createPool(url: string, log: Log, size = POOL_SIZE): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max: size,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 15_000,
    types,
    Client: PreparingClient,
    onConnect: (client) => client.query(`${PLANNING}; ${KEEPALIVES}`),
  });
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  const noteLoss = (err: Error) => log.debug({ err }, "lost a database connection");
  pool.on("error", noteLoss);
  pool.on("connect", (client) => client.on("error", noteLoss));
  return pool;
}

export function createDb(pool: pg.Pool, queries: QueryTimings): Db {
  return new Kysely({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin()],
    log: ({ query, queryDurationMillis }) => queries.note(query.sql, queryDurationMillis),
  });
}

export async function connectDatabase(url: string, log: Log) {
  const pool = createPool(url, log);
  try {
    await pool.query("select");
  } catch (error) {
    await pool.end();
    const cause = (error instanceof Error && error.message) || errorCode(error);
    throw new OperatorError(`Versus can't reach its database (${cause}): check DATABASE_URL.`);
  }
  const queries = new QueryTimings();
  return { db: createDb(pool, queries), pool, queries };
}

/** The major version. */
export async function serverVersion(db: Db): Promise<number> {
  const { rows } = await sql<{ major: number }>`
    select current_setting('server_version_num')::integer / 10000 as major`.execute(db);
  return Number(rows[0]?.major);
}

const LOST_CONNECTION_CODES =
  /^(08...|57P0[123]|53300|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH)$/;
const LOST_CONNECTION_MESSAGES =
  /Connection terminated|is not queryable|timeout exceeded when trying to connect|connect ENOENT/;

export function isDatabaseDown(error: Error): boolean {
  return LOST_CONNECTION_CODES.test(errorCode(error) ?? "") || LOST_CONNECTION_MESSAGES.test(error.message);
}

const SYSTEM_CODE = /^E[A-Z]+$/;

/** For work that has other connections, such as a bucket's. The system's codes don't say whose broke, so this asks. */
export async function wasDatabaseDown(db: Db, error: unknown): Promise<boolean> {
  if (!(error instanceof Error && isDatabaseDown(error))) return false;
  if (!SYSTEM_CODE.test(errorCode(error) ?? "")) return true;
  return sql`select`.execute(db).then(() => false, isDatabaseDown);
}

/** PostgreSQL's `disk_full`, the read-only state that hosted databases enter when full, and the system's own. */
const NO_ROOM_CODES = ["53100", "25006", "ENOSPC", "EDQUOT"];

export const isOutOfRoom = (error: Error) => NO_ROOM_CODES.includes(errorCode(error) ?? "");

const FOREIGN_KEY_VIOLATION = "23503";

/** A write that named someone whose account was deleted while the request was under way. */
export function isAboutDeletedAccount(error: Error): boolean {
  const isDangling = error instanceof pg.DatabaseError && error.code === FOREIGN_KEY_VIOLATION;
  return isDangling && error.table !== "users" && Boolean(error.detail?.includes('"users"'));
}
