import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type pg from "pg";
import { keepSession } from "./database/session.ts";
import type { Log } from "./log.ts";
import { repeat } from "./repeat.ts";

const POSTGRES_CHANNEL = "versus_bus";
const CHECK_MS = 1_000;
const SILENCE_MS = 3_000;
/** The system itself takes a quarter of an hour to give up on a connection whose other end has vanished. */
const REPLACE_AFTER_MS = 15_000;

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

  let listening: { client: pg.Client; since: number; checkedAt: number } | undefined;

  const session = await keepSession(url, log, async (client) => {
    client.on("notification", ({ payload }) => {
      const envelope = JSON.parse(payload ?? "");
      if (envelope.sender !== sender) local.emit(envelope.name, envelope.message);
    });
    await client.query(`set application_name = 'versus bus'; listen ${POSTGRES_CHANNEL}`);
    listening = { client, since: performance.now(), checkedAt: performance.now() };
    gaps.emit("gap");
  });

  // A connection can look open and be dead. An answer on it comes after every message sent before the question.
  const stopChecking = repeat(log, CHECK_MS, async () => {
    const [current, askedAt] = [listening, performance.now()];
    const isAlive = await current?.client.query("").then(Boolean, () => false);
    if (current && isAlive) current.checkedAt = askedAt;
  });
  const stopReplacing = repeat(log, CHECK_MS, async () => {
    if (!listening || performance.now() - listening.checkedAt < REPLACE_AFTER_MS) return;
    listening.client.connection.stream.destroy();
  });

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
      listening !== undefined &&
      listening.since <= time &&
      performance.now() - listening.checkedAt < SILENCE_MS,
    async close() {
      await Promise.all(sending);
      await Promise.all([stopChecking(), stopReplacing(), session.close()]);
    },
  };
}
