// Better Auth, set up for our tables. Only the calls in our contract reach it.

import { hash, randomInt } from "node:crypto";
import { type BetterAuthOptions, betterAuth } from "better-auth";
import { emailOTP } from "better-auth/plugins/email-otp";
import { twoFactor } from "better-auth/plugins/two-factor";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { ACCOUNT_LIMITS, SECURITY_LIMITS } from "../../../contract/accounts.ts";
import { EMAIL_CODE } from "../../../contract/joining.ts";
import { addressOf } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { unwrapAddresses } from "./auth-addresses.ts";
import { vouchedSignIn } from "./auth-vouched.ts";

export const SESSION_SECONDS = 60 * 24 * 60 * 60;
/** How stale a session's "last active" time may be. */
const ACTIVITY_SECONDS = 5 * 60;
export const CODE_LOCKOUT = { maxFailedAttempts: 10, durationSeconds: 15 * 60 };
/** With no characters that are mistaken for each other on paper. */
const BACKUP_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";
const BACKUP_CODE_LENGTH = 10;
const ADDRESS_HEADER = "x-client-address";
const MAX_USER_AGENT_LENGTH = 400;

export const isHttps = ({ publicUrl }: Platform) => publicUrl.startsWith("https:");

const prefixes = new LRUCache<string, string>({
  max: 10,
  memoMethod: (secret) => `versus-${hash("sha256", `cookie:${secret}`).slice(0, 8)}`,
});

/** Browsers share cookies between ports, so each site on a machine needs a name of its own. */
export const cookiePrefix = ({ folder }: Platform) => prefixes.memo(folder.secret);

export function cookieAttributes(platform: Platform, seconds: number): string {
  return `Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax${isHttps(platform) ? "; Secure" : ""}`;
}

export function authOptions(platform: Platform) {
  return {
    appName: "Versus",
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
        admission: { type: "string", required: true },
      },
    },
    // Sensitive calls go through our own check of the owner.
    session: { modelName: "sessions", expiresIn: SESSION_SECONDS, updateAge: ACTIVITY_SECONDS, freshAge: 0 },
    account: { modelName: "credentials" },
    verification: { modelName: "verifications" },
    advanced: {
      database: { generateId: "serial" },
      cookiePrefix: cookiePrefix(platform),
      useSecureCookies: isHttps(platform),
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER], ipv6Subnet: 128 },
    },
    // The platform checks origins and rates for every call alike.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { log: (level, message) => platform.log.debug({ source: "auth", level }, message) },
  } satisfies BetterAuthOptions;
}

function newBackupCode(): string {
  const pick = () => BACKUP_ALPHABET[randomInt(BACKUP_ALPHABET.length)];
  return Array.from({ length: BACKUP_CODE_LENGTH }, pick).join("");
}

export function createAuth(platform: Platform) {
  const secondStep = twoFactor({
    twoFactorTable: "twoFactors",
    accountLockout: CODE_LOCKOUT,
    allowPasswordless: true,
    backupCodeOptions: {
      customBackupCodesGenerate: () => Array.from({ length: SECURITY_LIMITS.backupCodes }, newBackupCode),
    },
  });
  const emailCodes = emailOTP({
    otpLength: EMAIL_CODE.digits,
    expiresIn: EMAIL_CODE.minutes * 60,
    allowedAttempts: EMAIL_CODE.tries,
    storeOTP: "encrypted",
    // We take the code from it, and write the letter ourselves.
    sendVerificationOTP: async () => {},
  });
  return betterAuth({
    ...authOptions(platform),
    ...unwrapAddresses,
    plugins: [secondStep, emailCodes, vouchedSignIn(secondStep.hooks)],
  });
}

export type Auth = ReturnType<typeof createAuth>;

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** What Better Auth returns once it has made a session. */
export interface NewSession {
  headers: Headers;
  response: { user: { id: string } };
}

export const userAgentOf = ({ headers }: FastifyRequest) =>
  headers["user-agent"]?.slice(0, MAX_USER_AGENT_LENGTH) ?? "";

/** What Better Auth needs to know of a request. The address is the one that TRUST_PROXY vouches for. */
export function authHeaders(request: FastifyRequest): Headers {
  return new Headers({
    cookie: request.headers.cookie ?? "",
    "user-agent": userAgentOf(request),
    [ADDRESS_HEADER]: addressOf(request),
  });
}

export function passCookies(from: Headers, reply: FastifyReply): void {
  for (const cookie of from.getSetCookie()) reply.header("set-cookie", cookie);
}
