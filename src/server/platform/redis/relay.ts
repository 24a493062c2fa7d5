// Carries the bus's busy channels through Redis. A process that can't hear Redis says so through PostgreSQL,
// and while any does, all of them publish there instead. So a fault that only one machine sees is covered too.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";
import type { Bus, Channel } from "../bus.ts";
import { errorCode } from "../errors.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";

const CHECK_MS = 1_000;
const AVOID_MS = 3 * CHECK_MS;
/** Time for the others to learn that this process is deaf, after which nothing more is missed. */
const SWITCH_MS = 500;
const NO_ANSWER = "no answer";

interface Options {
  /** Connected by the caller. A connection that listens can't also publish. */
  speaker: Redis;
  prefix: string;
  log: Log;
}

export async function relayThroughRedis(bus: Bus, { speaker, prefix, log }: Options): Promise<Bus> {
  const [sender, redisChannel] = [randomUUID(), `${prefix}:bus`];
  let cause = NO_ANSWER;
  const listener = speaker.duplicate().on("error", (error) => {
    cause = errorCode(error) ?? error.message;
  });
  const local = new EventEmitter();
  const gaps = new EventEmitter();
  const sending = new Set<Promise<unknown>>();
  const deafness = bus.channel<null>("deaf to redis");
  let isHearing = true;
  let avoidUntil = 0;

  deafness.subscribe(() => {
    avoidUntil = performance.now() + AVOID_MS;
  });

  function noteDeafness(): void {
    deafness.publish(null);
    if (!isHearing) return;
    isHearing = false;
    log.warn(`Versus can't use Redis (${cause}) and is going on without it: check REDIS_URL.`);
    setTimeout(() => gaps.emit("gap"), SWITCH_MS).unref();
  }

  /** Subscribing again does no harm, and its answer proves the connection. */
  async function check(): Promise<void> {
    const hears = await listener.subscribe(redisChannel).then(Boolean, () => false);
    if (!hears) return noteDeafness();
    if (!isHearing) log.info("Redis is back");
    isHearing = true;
    cause = NO_ANSWER;
  }

  listener.on("message", (_channel, text) => {
    const envelope = JSON.parse(text);
    if (envelope.sender !== sender) local.emit(envelope.name, envelope.message);
  });
  await listener.connect().catch(() => {});
  await check();
  listener.on("close", () => isHearing && noteDeafness());
  const stopChecking = repeat(log, CHECK_MS, check);

  function busyChannel<Message>(name: string): Channel<Message> {
    const fallback = bus.channel<Message>(name);
    return {
      publish(message) {
        if (speaker.status !== "ready" || performance.now() < avoidUntil) return fallback.publish(message);
        local.emit(name, message);
        const sent = speaker
          .publish(redisChannel, JSON.stringify({ sender, name, message }))
          .catch(() => fallback.publish(message))
          .finally(() => sending.delete(sent));
        sending.add(sent);
      },
      subscribe(hear) {
        local.on(name, hear);
        fallback.subscribe(hear);
      },
    };
  }

  return {
    ...bus,
    busyChannel,
    afterGap(catchUp) {
      gaps.on("gap", catchUp);
      bus.afterGap(catchUp);
    },
    async close() {
      await Promise.all([stopChecking(), ...sending]);
      listener.removeAllListeners("close").disconnect();
      await bus.close();
    },
  };
}
