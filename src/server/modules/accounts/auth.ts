// Better Auth, set up for our tables. Only the calls in routes.ts reach it.
import { createHash } from "node:crypto";
import { betterAuth } from "better-auth";
import type { FastifyReply, FastifyRequest } from "fastify";
import { ACCOUNT_LIMITS } from "../../../contract/accounts.ts";
import type { Platform } from "../../platform/platform.ts";

export const SESSION_SECONDS = 60 * 24 * 60 * 60;
const ADDRESS_HEADER = "x-client-address";
const MAX_USER_AGENT_LENGTH = 400;

export const isHttps = ({ publicUrl }: Platform) => publicUrl.startsWith("https:");

/** Browsers share cookies between ports, so each site on a machine needs a name of its own. */
export function cookiePrefix({ folder }: Platform): string {
  return `versus-${createHash("sha256").update(`cookie:${folder.secret}`).digest("hex").slice(0, 8)}`;
}

export function createAuth(platform: Platform) {
  return betterAuth({
    baseURL: platform.publicUrl,
    secret: platform.folder.secret,
    database: { db: platform.db, type: "postgres", transaction: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: ACCOUNT_LIMITS.minPasswordLength,
      maxPasswordLength: ACCOUNT_LIMITS.maxPasswordLength,
    },
    user: {
      modelName: "users",
      additionalFields: {
        username: { type: "string", required: true },
        birthDate: { type: "string", required: true },
      },
    },
    session: { modelName: "sessions", expiresIn: SESSION_SECONDS },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    advanced: {
      database: { generateId: "serial" },
      cookiePrefix: cookiePrefix(platform),
      useSecureCookies: isHttps(platform),
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
    },
    // The platform checks origins and rates for every call alike.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { log: (level, message) => platform.log.debug({ source: "auth", level }, message) },
  });
}

export type Auth = ReturnType<typeof createAuth>;

/** What Better Auth needs to know of a request. The address is the one that TRUST_PROXY vouches for. */
export function authHeaders(request: FastifyRequest): Headers {
  return new Headers({
    cookie: request.headers.cookie ?? "",
    "user-agent": request.headers["user-agent"]?.slice(0, MAX_USER_AGENT_LENGTH) ?? "",
    [ADDRESS_HEADER]: request.ip,
  });
}

export function passCookies(from: Headers, reply: FastifyReply): void {
  for (const cookie of from.getSetCookie()) reply.header("set-cookie", cookie);
}
