import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { errorCode, OperatorError } from "./errors.ts";

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

function wholeNumber(min: number, max: number) {
  const message = `a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

function originLike(example: string) {
  return z
    .url({ protocol: /^https?$/, error: `an address like ${example}`, abort: true })
    .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "an address with no path")
    .transform((url) => new URL(url).origin);
}

const origin = originLike("https://versus.example.com");
const bucketOrigin = originLike("https://s3.eu-west-1.amazonaws.com");
const bucketName = z
  .string()
  .regex(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/, "a bucket's name, like versus-media")
  .optional();
const bucketRegion = z
  .string()
  .regex(/^[\w-]+$/, "a region like eu-west-1")
  .default("us-east-1");

const clientKey = z
  .string()
  .regex(/^[!-~]+$/, "a key with no spaces")
  .optional();

function canDecode(url: string): boolean {
  try {
    return Boolean(decodeURIComponent(url));
  } catch {
    return false;
  }
}

/** Values with commas between them. */
function listOf(item: RegExp, message: string) {
  return z
    .string()
    .transform((text) => text.split(",").map((value) => value.trim()))
    .refine((values) => values.every((value) => item.test(value)), message);
}

/** Each message completes the sentence "NAME must be …". All are listed in docs/reference/settings.md. */
export const settingsSchema = z.object({
  PUBLIC_URL: origin.optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "an address like postgres://user:password@host/versus")
    .optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: "an address like redis://:password@host:6379" })
    .refine(canDecode, "an address in which a password's % is written as %25")
    .optional(),
  S3_ENDPOINT: bucketOrigin.optional(),
  S3_PUBLIC_ENDPOINT: bucketOrigin.optional(),
  S3_BUCKET: bucketName,
  S3_REGION: bucketRegion,
  S3_ACCESS_KEY_ID: clientKey,
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_NIGHTLY: z.enum(["on", "off"], "on or off").default("on"),
  BACKUP_HOUR: wholeNumber(0, 23).default(3),
  BACKUP_KEEP_DAYS: wholeNumber(1, 365).default(7),
  BACKUP_AGE_RECIPIENT: listOf(/^age1[a-z\d]{58}$/, "public keys like age1…, with commas between").optional(),
  BACKUP_S3_ENDPOINT: bucketOrigin.optional(),
  BACKUP_S3_BUCKET: bucketName,
  BACKUP_S3_REGION: bucketRegion,
  BACKUP_S3_ACCESS_KEY_ID: clientKey,
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: "an address like smtps://user:password@host" }).optional(),
  MAIL_FROM: z
    .string()
    .regex(/^.*\S@\S+$/, "a sender like Versus <hello@example.com>")
    .optional(),
  GOOGLE_CLIENT_ID: clientKey,
  GOOGLE_CLIENT_SECRET: clientKey,
  DISCORD_CLIENT_ID: clientKey,
  DISCORD_CLIENT_SECRET: clientKey,
  OIDC_ISSUER: z
    .url({ error: "an address like https://login.example.com", abort: true })
    .regex(
      /^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)[:/])/,
      "an https address, unless it is on this machine",
    )
    .transform((url) => url.replace(/\/$/, ""))
    .optional(),
  OIDC_CLIENT_ID: clientKey,
  OIDC_CLIENT_SECRET: clientKey,
  OIDC_NAME: z.string().trim().max(30, "30 characters or fewer").optional(),
  PAID_CONTESTS: z.enum(["on", "off"], "on or off").default("off"),
  SUSPECT_RESULTS: z.enum(["hold", "stand"], "hold or stand").default("hold"),
  PAYOUT_HOLD_DAYS: wholeNumber(0, 365).default(14),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_(test|live)_\w+$/, "a secret key like sk_live_…")
    .optional(),
  STRIPE_WEBHOOK_SECRET: listOf(
    /^whsec_\S+$/,
    "signing secrets like whsec_…, with commas between",
  ).optional(),
  STRIPE_COUNTRIES: listOf(/^[A-Z]{2}$/, "country codes like US,CA,GB").default(["US"]),
  STRIPE_API_URL: origin.optional(),
  TTS_PROVIDER: z.enum(["elevenlabs", "openai"], "elevenlabs or openai").optional(),
  TTS_BASE_URL: z.url({ protocol: /^https?$/, error: "an address like http://localhost:8880/v1" }).optional(),
  TTS_API_KEY: z.string().optional(),
  TTS_MODEL: z.string().optional(),
  TTS_VOICE: listOf(/^\S+$/, "voice names or ids, with commas between").optional(),
  AI_BASE_URL: z
    .url({ protocol: /^https?$/, error: "an address like https://api.example.com/v1" })
    .optional(),
  AI_MODEL: z.string().optional(),
  AI_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, "a key with no spaces")
    .optional(),
  AI_TIMEOUT_SECONDS: wholeNumber(1, 120).default(15),
  STT_BASE_URL: z
    .url({ protocol: /^https?$/, error: "an address like https://api.example.com/v1" })
    .optional(),
  STT_MODEL: z.string().optional(),
  STT_API_KEY: clientKey,
  HF_ENDPOINT: z
    .url({ protocol: /^https?$/, error: "the address of a mirror of the model hub" })
    .transform((url) => url.replace(/\/$/, ""))
    .default("https://huggingface.co"),
  LIVE_LISTEN: z.union([z.ipv4(), z.ipv6()], "an IP address like 0.0.0.0").optional(),
  LIVE_HOST: z.hostname("a name or IPv4 address like live.example.com").optional(),
  LIVE_RTMP_PORT: wholeNumber(1, 65_535).optional(),
  LIVE_WEBRTC_PORT: wholeNumber(1, 65_535).optional(),
  LIVE_STUN_URL: z
    .string()
    .regex(/^stun:\S+:\d+$/, "an address like stun:stun.example.com:3478")
    .optional(),
  LIVE_WEBRTC_VIEWERS: wholeNumber(0, 10_000).default(50),
  LIVE_API_URL: origin.optional(),
  LIVE_HLS_URL: origin.optional(),
  LIVE_WEBRTC_URL: origin.optional(),
  LIVE_PLAYBACK_URL: origin.optional(),
  LIVE_RTMP_URL: z
    .string()
    .regex(/^rtmps?:\/\/[^\s/]+$/, "an address like rtmp://live.example.com:1935")
    .optional(),
  LIVE_SECRET: z
    .string()
    .regex(/^[\w-]{24,}$/, "24 or more letters, digits, dashes or underscores")
    .optional(),
  METRICS_TOKEN: z.string().min(16, "16 characters or more").optional(),
  APPLE_APP_IDS: listOf(
    /^[A-Z\d]{10}\.[\w.-]+$/,
    "ids like ABCDE12345.com.example.app, with commas between",
  ).optional(),
  ANDROID_PACKAGE: z
    .string()
    .regex(/^\w+(\.\w+)+$/, "a package name like com.example.app")
    .optional(),
  ANDROID_CERT_SHA256: listOf(
    /^([\dA-F]{2}:){31}[\dA-F]{2}$/i,
    "fingerprints like 14:6D:E9:…, with commas between",
  ).optional(),
  PUSH_ORIGINS: listOf(
    /^https?:\/\/[^\s/]+$/,
    "addresses like https://push.example.com, with commas between",
  ).optional(),
  WEBHOOK_ORIGINS: listOf(
    /^https?:\/\/[^\s/]+$/,
    "addresses like http://10.0.0.5:8080, with commas between",
  ).optional(),
  LOCATION_MMDB: z.string().optional(),
  MEDIA_QUOTA_MB: wholeNumber(1, 10_000_000).default(10_240),
  MIN_FREE_DISK_MB: wholeNumber(0, 100_000_000).default(1_024),
  LOG_LEVEL: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(", ")}`).default("info"),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The demo signs people in with no password, so it must never reach a real service. */
const IGNORED_BY_DEMO =
  /^(DATABASE_URL|REDIS_URL|SMTP_URL|S3_.*|BACKUP_.*|STRIPE_.*|(GOOGLE|DISCORD)_CLIENT_.*|OIDC_.*|LIVE_(API|HLS|WEBRTC|PLAYBACK|RTMP)_URL|LIVE_SECRET)$/;

const OUTSIDE_LIVE = [
  "LIVE_API_URL",
  "LIVE_HLS_URL",
  "LIVE_WEBRTC_URL",
  "LIVE_PLAYBACK_URL",
  "LIVE_RTMP_URL",
  "LIVE_SECRET",
] as const;

const BUCKET = ["S3_ENDPOINT", "S3_BUCKET", "S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"] as const;

const DEMO_DEFAULTS = { PAID_CONTESTS: "on", PAYOUT_HOLD_DAYS: "0", BACKUP_NIGHTLY: "off" };

function assertAllOrNone(settings: Settings, service: string, names: readonly (keyof Settings)[]): void {
  const missing = names.filter((name) => !settings[name]);
  if (missing.length === 0 || missing.length === names.length) return;
  throw new OperatorError(`${service} also needs ${missing.join(", ")}.`);
}

function assertComplete(settings: Settings): Settings {
  // With no webhooks, a refund or a dispute would never take its credits back.
  if (settings.STRIPE_SECRET_KEY && !settings.STRIPE_WEBHOOK_SECRET) {
    throw new OperatorError("The setting STRIPE_WEBHOOK_SECRET must be given along with STRIPE_SECRET_KEY.");
  }
  if (!settings.TTS_PROVIDER && (settings.TTS_API_KEY || settings.TTS_BASE_URL)) {
    throw new OperatorError("The setting TTS_PROVIDER must be given along with the other TTS settings.");
  }
  if (settings.TTS_PROVIDER === "openai" && !settings.TTS_VOICE) {
    throw new OperatorError("The setting TTS_VOICE must be given along with TTS_PROVIDER=openai.");
  }
  assertAllOrNone(settings, "An outside MediaMTX", OUTSIDE_LIVE);
  assertAllOrNone(settings, "Storage in S3", BUCKET);
  assertAllOrNone(
    settings,
    "A bucket for backups",
    BUCKET.map((name) => `BACKUP_${name}` as const),
  );
  const { S3_BUCKET, S3_ENDPOINT, BACKUP_S3_BUCKET, BACKUP_S3_ENDPOINT } = settings;
  // Each backup would hold all those before it.
  if (S3_BUCKET && S3_BUCKET === BACKUP_S3_BUCKET && S3_ENDPOINT === BACKUP_S3_ENDPOINT) {
    throw new OperatorError("The setting BACKUP_S3_BUCKET must be another bucket than S3_BUCKET.");
  }
  assertAllOrNone(settings, "Signing in with Google", ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"]);
  assertAllOrNone(settings, "Signing in with Discord", ["DISCORD_CLIENT_ID", "DISCORD_CLIENT_SECRET"]);
  assertAllOrNone(settings, "OpenID Connect", ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"]);
  assertAllOrNone(settings, "An outside speech model", ["STT_BASE_URL", "STT_MODEL"]);
  const { AI_BASE_URL, AI_MODEL, AI_API_KEY } = settings;
  if ((AI_BASE_URL || AI_MODEL || AI_API_KEY) && !(AI_BASE_URL && AI_MODEL)) {
    throw new OperatorError(
      "The settings AI_BASE_URL and AI_MODEL must both be given to use a language model.",
    );
  }
  if (!settings.ANDROID_PACKAGE !== !settings.ANDROID_CERT_SHA256) {
    throw new OperatorError("The settings ANDROID_PACKAGE and ANDROID_CERT_SHA256 must be given together.");
  }
  return settings;
}

export function parseSettings(environment: Environment, { demo }: { demo: boolean }): Settings {
  const given = Object.entries(environment).filter(([name, value]) => {
    return value?.trim() && !(demo && IGNORED_BY_DEMO.test(name));
  });
  const result = settingsSchema.safeParse({ ...(demo && DEMO_DEFAULTS), ...Object.fromEntries(given) });
  if (result.success) return assertComplete(result.data);
  const [issue] = result.error.issues;
  throw new OperatorError(`The setting ${issue?.path.join()} must be ${issue?.message}.`);
}

function readEnvFile(file: string): Environment {
  if (!existsSync(file)) return {};
  try {
    return parseEnv(readFileSync(file, "utf8").replace(/^\ufeff/, ""));
  } catch (error) {
    throw new OperatorError(`The settings in ${resolve(file)} can't be read (${errorCode(error)}).`);
  }
}

/** The environment, over the data folder's `.env` file, over the current folder's. */
export function readEnvironment(dataFolder: string): Environment {
  return { ...readEnvFile(".env"), ...readEnvFile(join(dataFolder, ".env")), ...process.env };
}
