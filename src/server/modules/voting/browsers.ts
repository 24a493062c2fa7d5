import type { FastifyReply, FastifyRequest } from "fastify";
import { IDEMPOTENCY } from "../../../contract/idempotency.ts";
import { msg } from "../../../contract/words.ts";
import { inBatches } from "../../platform/batches.ts";
import { anyOf } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";
import { renewDeviceKey } from "../accounts/index.ts";
import { battleFacts } from "../battles/index.ts";

/** A shorter key could be guessed, or chosen by two people. */
const SHORTEST_KEY = 24;

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

/**
 * The browser's cookie, set in the reply whether the vote is taken or not. A first vote's reply can be lost
 * with the cookie in it, so tries that share an `Idempotency-Key` get the same one.
 */
export function knowBrowser(platform: Platform, exchange: Exchange): string {
  const key = exchange.request.headers[IDEMPOTENCY.header];
  const isUsable = typeof key === "string" && key.length >= SHORTEST_KEY;
  return renewDeviceKey(
    platform,
    exchange,
    isUsable ? () => keyedHash(platform.folder, `guest:${key}`) : undefined,
  );
}

/** Says whether a battle admits guests. That is settled once it has been live, so a crowd's votes cost no read. */
export function createGuestCheck({ caches, crowdDb }: Platform) {
  const settled = caches.create<number, boolean>("query", msg("Who may vote"), { max: 1_000 });
  const read = inBatches({
    async run(ids: number[]) {
      const rows = await crowdDb
        .selectFrom(battleFacts.as("battle"))
        .select(["id", "voters", "liveAt"])
        .where("id", "=", anyOf([...new Set(ids)]))
        .execute();
      for (const { id, voters, liveAt } of rows) if (liveAt) settled.set(id, voters !== "members");
      return ids.map((id) => rows.some((row) => row.id === id && row.voters !== "members"));
    },
    maxBatch: 1_000,
    maxWaiting: 20_000,
  });
  return (battleId: number) => settled.get(battleId) ?? read(battleId);
}
