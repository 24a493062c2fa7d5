import type { Bus } from "../bus.ts";
import type { Log } from "../log.ts";
import type { CreateCounter } from "../window-counter.ts";
import { createRedisClient, redisPrefix } from "./connection.ts";
import { countThroughRedis } from "./counters.ts";
import { relayThroughRedis } from "./relay.ts";

export { checkRedis } from "./connection.ts";

/** What Redis takes over. Closing the bus ends all of it. A Redis that is down doesn't stop the start. */
export async function withRedis(
  postgresBus: Bus,
  { url, secret, log }: { url: string; secret: string; log: Log },
): Promise<{ bus: Bus; createCounter: CreateCounter }> {
  const prefix = redisPrefix(secret);
  const speaker = await createRedisClient(url);
  await speaker.connect().catch(() => {});
  const relay = await relayThroughRedis(postgresBus, { speaker, prefix, log });
  const counters = countThroughRedis(speaker, prefix, log);

  async function close(): Promise<void> {
    await Promise.all([counters.stop(), relay.close()]);
    speaker.disconnect();
  }
  return { bus: { ...relay, close }, createCounter: counters.create };
}
