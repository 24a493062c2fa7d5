import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type pg from "pg";
import { keepSession } from "./database/session.ts";
import type { Log } from "./log.ts";

const POSTGRES_CHANNEL = "versus_bus";
const SILENCE_MS = 3_000;

export interface Channel<Message> {
  /** Subscribers in this process hear it at once, the others soon after. Keep it under 7 KB as JSON. */
  publish(message: Message): void;
  subscribe(listener: (message: Message) => void): void;
}

/** Tells every process of the site. Delivery is best effort: what must happen belongs in a job. */
export interface Bus {
  channel<Message>(name: string): Channel<Message>;
  /** For a stream of messages of which one may be lost or repeated. Redis carries these, if there is one. */
  busyChannel<Message>(name: string): Channel<Message>;
  /** Runs whenever this process hears again after it may have missed messages. */
  afterGap(catchUp: () => void): void;
  /** Whether this process has been listening to PostgreSQL without a break, from that `performance.now()` until lately. */
  hasHeardAllSince(time: number): boolean;
  close(): Promise<void>;
}

export async function createPostgresBus(url: string, pool: pg.Pool, log: Log): Promise<Bus> {
  const sender = randomUUID();
  const local = new EventEmitter();
  const gaps = new EventEmitter();
  const sending = new Set<Promise<unknown>>();

  async function listen(client: pg.Client): Promise<void> {
    client.on("notification", ({ payload }) => {
      const envelope = JSON.parse(payload ?? "");
      if (envelope.sender !== sender) local.emit(envelope.name, envelope.message);
    });
    await client.query(`set application_name = 'versus bus'; listen ${POSTGRES_CHANNEL}`);
  }
  const session = await keepSession(url, log, listen, () => gaps.emit("gap"));

  function publish(name: string, message: unknown): void {
    local.emit(name, message);
    const sent = pool
      .query("select pg_notify($1, $2)", [POSTGRES_CHANNEL, JSON.stringify({ sender, name, message })])
      .catch((err) => log.warn({ err, name }, "could not publish on the bus"))
      .finally(() => sending.delete(sent));
    sending.add(sent);
  }

  const channel: Bus["channel"] = (name) => ({
    publish: (message) => publish(name, message),
    subscribe: (listener) => local.on(name, listener),
  });

  return {
    channel,
    busyChannel: channel,
    afterGap: (catchUp) => gaps.on("gap", catchUp),
    hasHeardAllSince: (time) =>
      session.state.since <= time && performance.now() - session.state.checkedAt < SILENCE_MS,
    async close() {
      await Promise.all(sending);
      await session.close();
    },
  };
}
