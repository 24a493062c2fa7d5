import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type pg from "pg";
import { keepSession } from "./database/session.ts";
import type { Log } from "./log.ts";
import { repeat } from "./repeat.ts";

const POSTGRES_CHANNEL = "versus_bus";
const CHECK_MS = 1_000;
const SILENCE_MS = 3_000;

export interface Channel<Message> {
  /** Subscribers in this process hear it at once, the others soon after. Keep it under 7 KB as JSON. */
  publish(message: Message): void;
  subscribe(listener: (message: Message) => void): void;
}

/** Tells every process of the site. Delivery is best effort: what must happen belongs in a job. */
export interface Bus {
  channel<Message>(name: string): Channel<Message>;
  /** Whether this process has been listening without a break, from that `performance.now()` until lately. */
  hasHeardAllSince(time: number): boolean;
  close(): Promise<void>;
}

export async function createPostgresBus(url: string, pool: pg.Pool, log: Log): Promise<Bus> {
  const sender = randomUUID();
  const local = new EventEmitter();
  const sending = new Set<Promise<unknown>>();

  let listening: { client: pg.Client; since: number; checkedAt: number } | undefined;

  const session = await keepSession(url, log, async (client) => {
    client.on("notification", ({ payload }) => {
      const envelope = JSON.parse(payload ?? "");
      if (envelope.sender !== sender) local.emit(envelope.name, envelope.message);
    });
    await client.query(`set application_name = 'versus bus'; listen ${POSTGRES_CHANNEL}`);
    listening = { client, since: performance.now(), checkedAt: performance.now() };
  });

  // A connection can look open and be dead. An answer on it comes after every message sent before the question.
  const stopChecking = repeat(log, CHECK_MS, async () => {
    const [current, askedAt] = [listening, performance.now()];
    const isAlive = await current?.client.query("").then(Boolean, () => false);
    if (current && isAlive) current.checkedAt = askedAt;
  });

  function publish(name: string, message: unknown): void {
    local.emit(name, message);
    const sent = pool
      .query("select pg_notify($1, $2)", [POSTGRES_CHANNEL, JSON.stringify({ sender, name, message })])
      .catch((err) => log.warn({ err, name }, "could not publish on the bus"))
      .finally(() => sending.delete(sent));
    sending.add(sent);
  }

  return {
    channel: (name) => ({
      publish: (message) => publish(name, message),
      subscribe: (listener) => local.on(name, listener),
    }),
    hasHeardAllSince: (time) =>
      listening !== undefined &&
      listening.since <= time &&
      performance.now() - listening.checkedAt < SILENCE_MS,
    async close() {
      await Promise.all(sending);
      await Promise.all([stopChecking(), session.close()]);
    },
  };
}
