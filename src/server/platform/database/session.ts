import pg from "pg";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import { CONNECT_TIMEOUT_MS, KEEPALIVES } from "./connection.ts";

const RECONNECT_MS = 500;
const CHECK_MS = 1_000;
/** The system itself takes a quarter of an hour to give up on a connection whose other end has vanished. */
const REPLACE_AFTER_MS = 15_000;
/** Keepalives stop at a proxy, and a frozen process still answers them. The checks reach all the way. */
const DROP_IF_SILENT = "set idle_session_timeout = '60s'";

export interface Session {
  /** When the present connection was set up, and when it last proved to be alive, by `performance.now()`. */
  readonly state: { since: number; checkedAt: number };
  close(): Promise<void>;
}

/**
 * Keeps one connection of its own open, for what lives only as long as a connection: LISTEN and
 * advisory locks. `setUp` runs on the first connection and on each one that replaces it.
 */
export async function keepSession(
  url: string,
  log: Log,
  setUp: (client: pg.Client) => Promise<void>,
  afterOpening?: () => void,
): Promise<Session> {
  let newest: pg.Client;
  let current: Session["state"] & { client: pg.Client };
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function open(): Promise<void> {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    newest = client;
    client.on("error", (err) => log.debug({ err }, "lost a database session"));
    try {
      await client.connect();
      await client.query(`${KEEPALIVES}; ${DROP_IF_SILENT}`);
      await setUp(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    current = { client, since: performance.now(), checkedAt: performance.now() };
    client.once("end", reopenSoon);
    afterOpening?.();
  }

  function reopenSoon(): void {
    if (!closed) retry = setTimeout(() => open().catch(reopenSoon), RECONNECT_MS);
  }

  await open();
  // A connection can look open and be dead. An answer on it comes after every message sent before the question.
  const stopChecking = repeat(log, CHECK_MS, async () => {
    const [asked, askedAt] = [current, performance.now()];
    if (await asked.client.query("").then(Boolean, () => false)) asked.checkedAt = askedAt;
  });
  const stopReplacing = repeat(log, CHECK_MS, async () => {
    if (performance.now() - current.checkedAt > REPLACE_AFTER_MS) current.client.connection.stream.destroy();
  });

  return {
    get state() {
      return current;
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await Promise.all([stopChecking(), stopReplacing(), newest.end()]);
    },
  };
}
