import pg from "pg";
import type { Log } from "../log.ts";
import { CONNECT_TIMEOUT_MS } from "./connection.ts";

const RECONNECT_MS = 500;

export interface Session {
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
): Promise<Session> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function open(): Promise<void> {
    const attempt = new pg.Client({
      connectionString: url,
      keepAlive: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    });
    client = attempt;
    attempt.on("error", (err) => log.debug({ err }, "lost a database session"));
    try {
      await attempt.connect();
      await setUp(attempt);
    } catch (error) {
      await attempt.end();
      throw error;
    }
    attempt.once("end", reopenSoon);
  }

  function reopenSoon(): void {
    if (!closed) retry = setTimeout(() => open().catch(reopenSoon), RECONNECT_MS);
  }

  await open();
  return {
    async close() {
      closed = true;
      clearTimeout(retry);
      await client.end();
    },
  };
}
