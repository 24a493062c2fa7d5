// Where a vote came from, as hashes that can be compared within one battle and nowhere else.
import { createHmac } from "node:crypto";
import type { FastifyRequest } from "fastify";
import ipaddr from "ipaddr.js";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { deviceKeyOf } from "../../accounts/index.ts";

const HASH_LENGTH = 16;

/** One IPv6 customer has a whole /64 to pick addresses from. */
function networkOf(address: string): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

export function tracesOf(platform: Platform, request: FastifyRequest, battleId: number) {
  const hash = (text: string) =>
    createHmac("sha256", platform.folder.secret)
      .update(`vote:${battleId}:${text}`)
      .digest("base64url")
      .slice(0, HASH_LENGTH);
  const device = deviceKeyOf(platform, request);
  return { networkHash: hash(networkOf(request.ip)), deviceHash: device ? hash(device) : null };
}

export async function eraseTraces(db: Db, battleId: number): Promise<void> {
  await db
    .updateTable("votes")
    .set({ networkHash: null, deviceHash: null })
    .where("battleId", "=", battleId)
    .execute();
}
