import { clsx } from "clsx";
import { TriangleAlert } from "lucide-react";
import type { PerformanceReport } from "../../../../contract/api/operations.ts";
import { t } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";

export type Metrics = PerformanceReport["performance_metrics"];

const CPU_SCALE_MS = 1_000;
const STATUS_COLOURS = {
  excellent: "text-success",
  good: "text-link",
  warning: "text-warning",
  critical: "text-error",
  unknown: "text-muted",
};

const STATUS_LABELS = {
  excellent: t("Excellent"),
  good: t("Good"),
  warning: t("Warning"),
  critical: t("Critical"),
  unknown: t("Unknown"),
};

function formatUptime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return t("{days}d {hours}h {minutes}m", {
    days: Math.floor(minutes / 1440),
    hours: Math.floor(minutes / 60) % 24,
    minutes: minutes % 60,
  });
}

function Bar({ label, value, share }: { label: string; value: string; share: number }) {
  return (
    <div className="flex flex-col gap-1.5">
      <Figures rows={[[label, value]]} />
      <div aria-hidden className="h-2 overflow-hidden rounded-full bg-surface">
        <div className="h-full rounded-full bg-fore" style={{ width: `${Math.min(share, 1) * 100}%` }} />
      </div>
    </div>
  );
}

export function HealthCard({
  health: { score, status, issues },
}: {
  health: PerformanceReport["health_score"];
}) {
  return (
    <Card title={t("Health score")}>
      <p className={clsx("flex items-baseline gap-3", STATUS_COLOURS[status])}>
        <span className="display text-d4">{score}%</span>
        <span className="text-lg font-extrabold">{STATUS_LABELS[status]}</span>
      </p>
      {issues.length === 0 && <p className="text-muted">{t("Nothing needs your attention.")}</p>}
      <ul className="flex flex-col gap-2 empty:hidden">
        {issues.map((issue) => (
          <li key={issue} className="flex gap-2 wrap-anywhere">
            <TriangleAlert className="mt-1 text-warning" /> {issue}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ProcessCard({ metrics: { uptime, platform, arch, node_version } }: { metrics: Metrics }) {
  return (
    <Card title={t("This process")}>
      <Figures
        rows={[
          [t("Uptime"), formatUptime(uptime)],
          [t("Platform"), platform],
          [t("Architecture"), arch],
          ["Node.js", node_version],
        ]}
      />
    </Card>
  );
}

export function MemoryCard({ metrics: { memory, cpu } }: { metrics: Metrics }) {
  const megabytes = (size: number) => t("{size, number} MB", { size });
  return (
    <Card title={t("Memory and CPU")}>
      <Bar
        label={t("Heap used")}
        value={megabytes(memory.heap_used)}
        share={memory.heap_used / memory.heap_total}
      />
      <Figures
        rows={[
          [t("Heap total"), megabytes(memory.heap_total)],
          [t("External"), megabytes(memory.external)],
          [t("Resident (RSS)"), megabytes(memory.rss)],
        ]}
      />
      <Bar
        label={t("CPU, user")}
        value={t("{milliseconds} ms a second", { milliseconds: formatNumber(cpu.user) })}
        share={cpu.user / CPU_SCALE_MS}
      />
      <Bar
        label={t("CPU, system")}
        value={t("{milliseconds} ms a second", { milliseconds: formatNumber(cpu.system) })}
        share={cpu.system / CPU_SCALE_MS}
      />
    </Card>
  );
}

const FEATURE_LABELS: Record<string, string> = {
  https: t("HTTPS"),
  email: t("Email"),
  card_payments: t("Card payments"),
  paid_contests: t("Paid contests"),
  live_streams: t("Live streams"),
  language_model: t("Language model"),
  cloud_voice: t("Cloud voice"),
  outside_database: t("Outside database"),
  prometheus_metrics: t("Prometheus metrics"),
};

export function FeaturesCard({ features }: Pick<PerformanceReport, "features">) {
  return (
    <Card title={t("Features")} className="col-span-full">
      <ul className="grid gap-x-10 gap-y-2 sm:grid-cols-2 xl:grid-cols-3">
        {Object.entries(features).map(([name, isOn]) => (
          <li key={name} className="flex items-center justify-between gap-3">
            <span>{FEATURE_LABELS[name] ?? name}</span>
            <Badge tone={isOn ? "success" : "soft"}>{isOn ? t("On") : t("Off")}</Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
