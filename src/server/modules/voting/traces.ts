// Where a vote came from, as hashes that can be compared within one contest and nowhere else.
import { hash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";

const HASH_LENGTH = 16;

/** A battle's id, or a qualifier. */
type Contest = number | `qualifier:${number}`;

export function createTracer(platform: Platform) {
  const key = keyedHash(platform.folder, "vote traces");
  // A third of an HMAC's cost, and as safe here, because truncation prevents length-extension attacks.
  const seal = (contest: Contest, text: string) =>
    hash("sha256", `${key}:${contest}:${text}`, "base64url").slice(0, HASH_LENGTH);

  return function tracesOf(request: FastifyRequest, contest: Contest, device: string | undefined) {
    return {
      networkHash: seal(contest, networkOf(request)),
      deviceHash: device ? seal(contest, device) : null,
    };
  };
}
