// Where a vote came from, as hashes that can be compared within one battle and nowhere else.
import { hash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";

const HASH_LENGTH = 16;

export function createTracer(platform: Platform) {
  const key = keyedHash(platform.folder, "vote traces");
  // A third of an HMAC's cost, and as safe here, because truncation prevents length-extension attacks.
  const seal = (battleId: number, text: string) =>
    hash("sha256", `${key}:${battleId}:${text}`, "base64url").slice(0, HASH_LENGTH);

  return function tracesOf(request: FastifyRequest, battleId: number, device: string | undefined) {
    return {
      networkHash: seal(battleId, networkOf(request)),
      deviceHash: device ? seal(battleId, device) : null,
    };
  };
}
