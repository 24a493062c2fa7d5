import { z } from "zod";
import { CACHE_KINDS } from "../caches.ts";
import { FEATURE_NAMES } from "../features.ts";
import { PROVIDERS } from "../joining.ts";
import { SIGN_UP_MODES } from "../site.ts";
import { t } from "../words.ts";
import type { Calls } from "./call.ts";
import { count } from "./fields.ts";
import { lookSchema } from "./site-look.ts";

const figures = <Name extends string>(...names: Name[]) => z.record(z.enum(names), z.number());

const timingSchema = z.object({
  avg_time: z.number(),
  executions: count,
  min_time: z.number(),
  max_time: z.number(),
  recent_times: z.array(z.number()),
});

const performanceSchema = z.object({
  performance_metrics: z.object({
    uptime: z.number().meta({ description: "In seconds." }),
    platform: z.string(),
    arch: z.string(),
    node_version: z.string(),
    memory: figures("heap_used", "heap_total", "external", "rss").meta({ description: "In MB." }),
    cpu: figures("user", "system").meta({ description: "Milliseconds in each second, lately." }),
    cache: z.object({
      hit_rate: z.number().meta({ description: "A percentage." }),
      api_size: count,
      static_size: count,
      query_size: count,
      top_hits: z.array(z.tuple([z.string(), count])),
    }),
    queries: z.record(z.string(), timingSchema).meta({ description: "In milliseconds, by name." }),
  }),
  health_score: z.object({
    score: count,
    status: z.enum(["excellent", "good", "warning", "critical", "unknown"]),
    issues: z.array(z.string()),
  }),
  features: z.record(z.string(), z.boolean()),
});
export type PerformanceReport = z.infer<typeof performanceSchema>;

const integrationSchema = z.object({
  https_enabled: z.boolean(),
  base_url: z.string(),
  direct_linking: z.object({ supported: z.boolean(), universal_links: z.boolean(), deep_links: z.string() }),
  api_endpoints: z.record(z.string(), z.string()),
  mobile_integration: z.object({ ios_universal_links: z.boolean(), android_app_links: z.boolean() }),
});
export type Integration = z.infer<typeof integrationSchema>;

export const operationCalls = {
  "GET /api/health": {
    summary: "Whether the process is alive",
    access: "anyone",
    reply: z.object({ status: z.literal("alive") }),
    provides: [],
  },
  "GET /api/ready": {
    summary: "Whether the site can serve: 503 if not",
    access: "anyone",
    reply: z.object({ status: z.literal("ready") }),
    provides: [],
  },
  "GET /api/openapi.json": {
    summary: "This document",
    access: "anyone",
    produces: "application/json",
  },
  "GET /api/site": {
    summary: "Facts about this site",
    access: "anyone",
    reply: z.object({
      name: z.string(),
      signUp: z.enum(SIGN_UP_MODES).meta({ description: "Always `open` while the site has no admin." }),
      language: z.string().meta({ description: "For those whose browser names none of `languages`." }),
      languages: z.array(z.string()),
      features: z.record(z.enum(FEATURE_NAMES), z.boolean()),
      look: lookSchema,
      version: z.string(),
      publicUrl: z.string(),
      demo: z.boolean(),
      paidContests: z
        .boolean()
        .meta({ description: "Whether battles may have entry fees, and prizes be cashed." }),
      backupDays: z.int().meta({ description: "How long the site keeps its own backups." }),
      mail: z.boolean().meta({ description: "Whether the site can send email." }),
      providers: z
        .array(z.object({ id: z.enum(PROVIDERS), name: z.string() }))
        .meta({ description: "Those that people can join and sign in with." }),
      stunUrl: z.string().nullable().meta({ description: "The STUN server for WebRTC, if there is one." }),
      speech: z.boolean().meta({ description: "Whether `/api/ai/tts` is set up." }),
      models: z.object({ speech: z.boolean(), language: z.boolean() }),
    }),
    provides: ["site"],
  },
  "GET /api/config/app-integration": {
    summary: "What an app needs to link to this site",
    access: "admin",
    reply: integrationSchema,
    provides: [],
  },
  "GET /api/security/health": {
    summary: "The protections in force",
    access: "admin",
    reply: z.object({ https_enabled: z.boolean(), protections: z.array(z.string()) }),
    provides: [],
  },
  "GET /api/test/direct-link": {
    summary: "Whether an address could open in an app. It is read, and never fetched",
    access: "admin",
    query: z.object({
      url: z
        .string()
        .trim()
        .min(1, { error: () => t("Give a URL to test.") })
        .max(2_000, { error: () => t("That URL is too long.") }),
    }),
    reply: z.object({
      status: z.enum(["HTTPS_READY", "HTTPS_REQUIRED", "INVALID_URL"]),
      message: z.string(),
    }),
    provides: [],
  },
  "GET /.well-known/assetlinks.json": {
    summary: "Android's app links. 404 until configured",
    access: "anyone",
    reply: z.array(z.unknown()),
    provides: [],
  },
  "GET /.well-known/apple-app-site-association": {
    summary: "Apple's universal links. 404 until configured",
    access: "anyone",
    reply: z.object({ applinks: z.unknown() }),
    provides: [],
  },
} satisfies Calls;

export const monitoringCalls = {
  "GET /api/admin/performance": {
    summary: "Measurements of the process that answers, and the site's health",
    access: "admin",
    reply: performanceSchema,
    provides: ["performance"],
  },
  "POST /api/admin/performance/cache/clear": {
    summary: "Clear one kind of cache in every process, or with no type all of them",
    access: "admin",
    body: z.object({ type: z.enum([...CACHE_KINDS, "all"]).nullish() }),
    reply: z.object({ cleared: z.array(z.enum(CACHE_KINDS)) }),
    invalidates: ["performance"],
  },
  "GET /api/metrics": {
    summary: "Prometheus metrics, for `Authorization: Bearer METRICS_TOKEN`. 404 until that is set",
    access: "anyone",
    produces: "text/plain",
  },
} satisfies Calls;
