// Prometheus metrics. The library loads only on a site that has a token for them.
import type { FastifyReply, FastifyRequest } from "fastify";
import { MEGABYTE } from "../../../contract/units.ts";
import type { Platform } from "../../platform/platform.ts";
import { scoreHealth } from "./health.ts";
import type { Monitor } from "./vitals.ts";

export type Metrics = Awaited<ReturnType<typeof createMetrics>>;

export async function createMetrics(platform: Platform, monitor: Monitor) {
  const { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } = await import("prom-client");
  const register = new Registry();
  collectDefaultMetrics({ register });

  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `versus_${name}`,
    help,
    labelNames,
    registers: [register],
  });
  const replies = new Histogram(named("reply_seconds", "Time to answer", "method", "route", "status"));
  const health = new Gauge(named("health_score", "From 0 to 100"));
  const failedJobs = new Gauge(named("failed_jobs", "Jobs that have used up their tries"));
  const queue = new Gauge(named("job_wait_seconds", "How long the most overdue job has waited"));
  const disk = new Gauge(named("disk_free_bytes", "Room left for the data folder"));
  const queries = new Counter(named("queries_total", "Queries run", "query"));
  const queryTime = new Counter(named("query_seconds_total", "Time spent on queries", "query"));
  const lookups = new Counter(named("cache_lookups_total", "Lookups in caches", "cache", "result"));

  /** The totals are kept elsewhere, and a counter can't be set. */
  function copyTotals(): void {
    for (const counter of [queries, queryTime, lookups]) counter.reset();
    for (const [query, { executions, totalMs }] of platform.queries.byName) {
      queries.inc({ query }, executions);
      queryTime.inc({ query }, totalMs / 1000);
    }
    for (const { name: cache, hits, misses } of platform.caches.measure()) {
      lookups.inc({ cache, result: "hit" }, hits);
      lookups.inc({ cache, result: "miss" }, misses);
    }
  }

  return {
    /** By the route's pattern, so that there is a bounded number of series. */
    noteReply({ method, routeOptions }: FastifyRequest, { statusCode, elapsedTime }: FastifyReply): void {
      replies.observe({ method, route: routeOptions.url ?? "page", status: statusCode }, elapsedTime / 1000);
    },
    async render() {
      const vitals = await monitor.read();
      health.set(scoreHealth(vitals, platform.settings.MIN_FREE_DISK_MB).score);
      failedJobs.set(vitals.failedJobs);
      queue.set(vitals.queueSeconds);
      disk.set(vitals.freeMegabytes * MEGABYTE);
      copyTotals();
      return { type: register.contentType, text: await register.metrics() };
    },
  };
}
