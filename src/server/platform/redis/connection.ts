// Redis holds nothing that the site can't do without, so no command waits for it to come back.
import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import { errorCode, OperatorError } from "../errors.ts";

const RECONNECT_MS = 500;
/** A server that is silent for this long is treated as gone. */
const SILENCE_MS = 2_000;

/** Not yet connected. The library is loaded here, so that a site with no Redis doesn't carry it. */
export async function createRedisClient(url: string): Promise<Redis> {
  const { Redis } = await import("ioredis");
  const client = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
    retryStrategy: () => RECONNECT_MS,
  });
  // Each failed command says so itself. Unheard, every attempt to reconnect would be printed.
  return client.on("error", () => {});
}

/** Begins every key and channel, so that several sites can share one server. */
export const redisPrefix = (secret: string) =>
  `versus:${createHash("sha256").update(`redis:${secret}`).digest("hex").slice(0, 12)}`;

/** Tries what the site needs of Redis, and returns its version. */
export async function checkRedis(url: string): Promise<string> {
  const client = await createRedisClient(url);
  let firstFault: Error | undefined;
  client.once("error", (error) => {
    firstFault = error;
  });
  try {
    await client.connect();
    await client.eval("return 1", 0);
    await client.publish("versus:check", "");
    return (await client.info("server")).match(/redis_version:(\S+)/)?.[1] ?? "of unknown version";
  } catch (error) {
    const fault = firstFault ?? (error as Error);
    throw new OperatorError(
      `Versus can't use Redis (${errorCode(fault) ?? fault.message}): check REDIS_URL.`,
    );
  } finally {
    client.disconnect();
  }
}
