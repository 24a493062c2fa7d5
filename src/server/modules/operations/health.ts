// The health score. Its table is in docs/monitoring.md.
import type { PerformanceReport } from "../../../contract/api/operations.ts";
import type { Vitals } from "./vitals.ts";

type Health = PerformanceReport["health_score"];

function statusOf(score: number): Health["status"] {
  if (score >= 95) return "excellent";
  if (score >= 80) return "good";
  return score >= 50 ? "warning" : "critical";
}

export function scoreHealth(vitals: Vitals, minFreeMegabytes: number): Health {
  const { cpu, stallMs, heapShare, slowQueries, failedJobs, queueSeconds, freeMegabytes } = vitals;
  const isDiskFull = freeMegabytes < minFreeMegabytes;
  const free = `${Math.round(freeMegabytes)} MB of disk is free`;
  const faults: [applies: boolean, cost: number, issue: string][] = [
    [isDiskFull, 55, `Only ${free}, so uploads are refused.`],
    [!isDiskFull && freeMegabytes < minFreeMegabytes * 3, 15, `Only ${free}.`],
    [heapShare > 0.85, 30, `The heap is ${Math.round(heapShare * 100)}% full.`],
    [queueSeconds > 300, 25, `A job has waited ${Math.round(queueSeconds / 60)} minutes for a worker.`],
    [stallMs > 500, 20, `Requests were held up for ${Math.round(stallMs)} ms.`],
    [vitals.hasRecentErrors, 20, "A request failed in the last five minutes: see the log."],
    [cpu.user + cpu.system > 850, 15, "This process is using nearly all of one core."],
    [slowQueries.length > 0, 15, `These queries average over a second: ${slowQueries.join(", ")}.`],
    [failedJobs > 0, 10, `Jobs that have failed for good: ${failedJobs}.`],
  ];
  const found = faults.filter(([applies]) => applies);
  const score = Math.max(0, 100 - found.reduce((sum, [, cost]) => sum + cost, 0));
  return { score, status: statusOf(score), issues: found.map(([, , issue]) => issue) };
}
