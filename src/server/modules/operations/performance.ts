import type { PerformanceReport } from "../../../contract/api/operations.ts";
import { CACHE_KINDS, type CacheKind } from "../../../contract/caches.ts";
import { MEGABYTE } from "../../../contract/units.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { PROGRAMS } from "../../platform/programs/index.ts";
import { scoreHealth } from "./health.ts";
import type { Monitor } from "./vitals.ts";

type Metrics = PerformanceReport["performance_metrics"];

const TOP_HITS = 5;

const round = (value: number) => Math.round(value * 100) / 100;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function measureMemory(): Metrics["memory"] {
  const { heapUsed, heapTotal, external, rss } = process.memoryUsage();
  const inMegabytes = (bytes: number) => Math.round(bytes / MEGABYTE);
  return {
    heap_used: inMegabytes(heapUsed),
    heap_total: inMegabytes(heapTotal),
    external: inMegabytes(external),
    rss: inMegabytes(rss),
  };
}

function measureCaches({ caches }: Platform): Metrics["cache"] {
  const all = caches.measure();
  const sizeOf = (wanted: CacheKind) =>
    sum(all.filter(({ kind }) => kind === wanted).map(({ size }) => size));
  const hits = sum(all.map((cache) => cache.hits));
  const lookups = hits + sum(all.map(({ misses }) => misses));
  const busiest = all.filter((cache) => cache.hits > 0).sort((a, b) => b.hits - a.hits);
  return {
    hit_rate: lookups && round((100 * hits) / lookups),
    api_size: sizeOf("api"),
    static_size: sizeOf("static"),
    query_size: sizeOf("query"),
    top_hits: busiest.slice(0, TOP_HITS).map((cache) => [cache.name, cache.hits]),
  };
}

function measureQueries({ queries }: Platform): Metrics["queries"] {
  const named = [...queries.byName].map(([name, { executions, totalMs, minMs, maxMs, recentMs }]) => [
    name,
    {
      executions,
      avg_time: round(totalMs / executions),
      min_time: round(minMs),
      max_time: round(maxMs),
      recent_times: recentMs.map(round),
    },
  ]);
  return Object.fromEntries(named);
}

function listFeatures({ settings, mail, publicUrl, models }: Platform): PerformanceReport["features"] {
  return {
    https: publicUrl.startsWith("https:"),
    email: mail.isSetUp,
    card_payments: Boolean(settings.STRIPE_SECRET_KEY),
    paid_contests: settings.PAID_CONTESTS === "on",
    live_streams: Boolean(settings.LIVE_API_URL ?? PROGRAMS.mediamtx.find()),
    language_model: models.hasLanguage,
    cloud_voice: Boolean(settings.TTS_PROVIDER),
    outside_database: Boolean(settings.DATABASE_URL),
    prometheus_metrics: Boolean(settings.METRICS_TOKEN),
  };
}

export function performanceRoutes(api: Api, platform: Platform, monitor: Monitor): void {
  api.handle("GET /api/admin/performance", async () => {
    const vitals = await monitor.read();
    return {
      performance_metrics: {
        uptime: Math.round(process.uptime()),
        platform: process.platform,
        arch: process.arch,
        node_version: process.version,
        memory: measureMemory(),
        cpu: vitals.cpu,
        cache: measureCaches(platform),
        queries: measureQueries(platform),
      },
      health_score: scoreHealth(vitals, platform.settings.MIN_FREE_DISK_MB),
      features: listFeatures(platform),
    };
  });

  api.handle("POST /api/admin/performance/cache/clear", async ({ body: { type }, viewer }) => {
    const cleared = !type || type === "all" ? [...CACHE_KINDS] : [type];
    const entry = {
      actorId: viewer.id,
      action: "caches_cleared",
      subject: "site",
      detail: cleared.join(", "),
    } as const;
    await recordStaffAction(platform.db, entry);
    platform.caches.clear(cleared);
    return { cleared };
  });
}
