// Where a vote came from, as hashes that can be compared within one contest and nowhere else.
import { hash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { PROGRAM_MARK } from "../../../contract/integrity.ts";
import { addressOf, blockAt, networkOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";
import { userAgentOf } from "../accounts/index.ts";
import type { Traces } from "../battles/index.ts";

const HASH_LENGTH = 16;
/** The names that common HTTP libraries and automated browsers give themselves, or none. */
const PROGRAMS =
  /^($|curl|wget|python|node|undici|axios|got|okhttp|go-http|java|ruby|guzzle|postman)|headless|phantomjs/i;

/** A battle's id, or a qualifier. */
type Contest = number | `qualifier:${number}`;

export function createTracer(platform: Platform) {
  const key = keyedHash(platform.folder, "vote traces");
  // A third of an HMAC's cost, and as safe here, because truncation prevents length-extension attacks.
  const seal = (contest: Contest, text: string) =>
    hash("sha256", `${key}:${contest}:${text}`, "base64url").slice(0, HASH_LENGTH);

  return function tracesOf(request: FastifyRequest, contest: Contest, device: string | undefined): Traces {
    const agent = userAgentOf(request);
    return {
      networkHash: seal(contest, networkOf(request)),
      blockHash: seal(contest, blockAt(addressOf(request))),
      deviceHash: device ? seal(contest, device) : null,
      agentHash: (PROGRAMS.test(agent) ? PROGRAM_MARK : "") + seal(contest, agent),
    };
  };
}
