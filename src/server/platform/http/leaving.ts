import type { FastifyReply } from "fastify";

/** Aborts once nobody waits for this reply. */
export function whenGone({ raw }: FastifyReply): AbortSignal {
  const leaving = new AbortController();
  if (raw.destroyed) leaving.abort();
  else raw.once("close", () => leaving.abort());
  return leaving.signal;
}
