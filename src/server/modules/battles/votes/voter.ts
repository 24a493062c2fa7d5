// A voter is an account or, where a battle admits guests, a browser.
import { hash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { sql } from "kysely";
import type { Platform } from "../../../platform/platform.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { deviceKeyOf } from "../../accounts/index.ts";

/** At most one is set. With neither, it is a browser that has never voted. */
export interface Voter {
  userId: number | null;
  browserId: string | null;
}

/** What is stored of a browser's cookie: 128 bits of a hash, which PostgreSQL takes as a uuid. */
export const browserIdOf = (browserKey: string) => hash("sha256", `voter:${browserKey}`).slice(0, 32);

export const accountVoter = (viewer: Viewer | null): Voter => ({
  userId: viewer?.id ?? null,
  browserId: null,
});

export function voterOf(platform: Platform, request: FastifyRequest, viewer: Viewer | null): Voter {
  const key = viewer ? undefined : deviceKeyOf(platform, request);
  return key ? { userId: null, browserId: browserIdOf(key) } : accountVoter(viewer);
}

/** For a query on `votes`. A vote that has joined an account is no longer shown to its browser. */
export function castBy({ userId, browserId }: Voter) {
  if (userId) return sql<boolean>`votes.user_id = ${userId}`;
  return sql<boolean>`(votes.browser_id = ${browserId} and votes.user_id is null)`;
}
