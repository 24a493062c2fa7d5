// The health score. Its table is in docs/monitoring.md.
import type { PerformanceReport } from "../../../contract/api/operations.ts";
import { t } from "../../../contract/words.ts";
import type { Vitals } from "./vitals.ts";

type Health = PerformanceReport["health_score"];

function statusOf(score: number): Health["status"] {
  if (score >= 95) return "excellent";
  if (score >= 80) return "good";
  return score >= 50 ? "warning" : "critical";
}

export const isDiskLow = (freeMegabytes: number, floorMegabytes: number) =>
  freeMegabytes < floorMegabytes * 3;

export function scoreHealth(vitals: Vitals, minFreeMegabytes: number): Health {
  const { cpu, stallMs, heapShare, slowQueries, failedJobs, queueSeconds, freeMegabytes } = vitals;
  const isDiskFull = freeMegabytes < minFreeMegabytes;
  const megabytes = Math.round(freeMegabytes);
  const faults: [applies: boolean, cost: number, issue: string][] = [
    [isDiskFull, 55, t("Only {megabytes} MB of disk is free, so uploads are refused.", { megabytes })],
    [
      !isDiskFull && isDiskLow(freeMegabytes, minFreeMegabytes),
      15,
      t("Only {megabytes} MB of disk is free.", { megabytes }),
    ],
    [heapShare > 0.85, 30, t("The heap is {percent}% full.", { percent: Math.round(heapShare * 100) })],
    [
      queueSeconds > 300,
      25,
      t("A job has waited {minutes, plural, one {# minute} other {# minutes}} for a worker.", {
        minutes: Math.round(queueSeconds / 60),
      }),
    ],
    [stallMs > 500, 20, t("Requests were held up for {stallMs} ms.", { stallMs: Math.round(stallMs) })],
    [vitals.hasRecentErrors, 20, t("A request failed in the last five minutes: see the log.")],
    [cpu.user + cpu.system > 850, 15, t("This process is using nearly all of one core.")],
    [
      slowQueries.length > 0,
      15,
      t("These queries average over a second: {slowQueries}.", { slowQueries: slowQueries.join(", ") }),
    ],
    [failedJobs > 0, 10, t("Jobs that have failed for good: {failedJobs}.", { failedJobs })],
  ];
  const found = faults.filter(([applies]) => applies);
  const score = Math.max(0, 100 - found.reduce((sum, [, cost]) => sum + cost, 0));
  return { score, status: statusOf(score), issues: found.map(([, , issue]) => issue) };
}
