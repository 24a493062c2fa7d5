import type { FastifyRequest } from "fastify";
import { badInput } from "../errors.ts";

const MAX_KEY_LENGTH = 200;

/** The request's `Idempotency-Key`, if it has one. */
export function idempotencyKey({ headers }: FastifyRequest): string | undefined {
  const key = headers["idempotency-key"];
  if (key === undefined) return undefined;
  if (typeof key === "string" && key.length <= MAX_KEY_LENGTH && /^[ -~]+$/.test(key)) return key;
  throw badInput(`An Idempotency-Key is 1 to ${MAX_KEY_LENGTH} ASCII characters.`);
}

/** For a call that must never be sent without one, since a retry would pay again. */
export function requireIdempotencyKey(request: FastifyRequest): string {
  const key = idempotencyKey(request);
  if (key) return key;
  throw badInput("Send an Idempotency-Key header, so that a retry can't pay twice.", "key_needed");
}
