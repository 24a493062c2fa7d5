import { useMutation } from "@tanstack/react-query";
import { CACHE_KINDS, type CacheKind } from "../../../../contract/caches.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatNumber } from "../../../lib/format.ts";
import { rich } from "../../../lib/rich.tsx";
import { toast } from "../../../lib/toast.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import type { Metrics } from "./cards.tsx";

const NAMES: Record<CacheKind, string> = { api: t("API"), static: t("Static"), query: t("Query|cache") };

function ClearButton({ type }: { type?: CacheKind }) {
  const clear = useMutation({
    mutationFn: () => api("POST /api/admin/performance/cache/clear", { body: { type } }),
    onSuccess() {
      toast({
        title: t("Cache Cleared"),
        description: t(
          "{type, select, api {api} static {static} query {query} other {All}} cache cleared successfully",
          { type: type ?? "all" },
        ),
      });
    },
    onError: () => toast({ title: t("Error"), description: t("Failed to clear cache"), destructive: true }),
  });
  return (
    <Button small variant="soft" busy={clear.isPending} onClick={() => clear.mutate()}>
      {type
        ? rich("Clear <unseen>{name} cache</unseen>", {
            unseen: <span className="sr-only" />,
            name: NAMES[type],
          })
        : t("Clear all")}
    </Button>
  );
}

export function CacheCard({ cache }: { cache: Metrics["cache"] }) {
  return (
    <Card title={t("Caches")} aside={t("{percent}% hit rate", { percent: Math.round(cache.hit_rate) })}>
      <ul className="flex flex-col gap-2">
        {CACHE_KINDS.map((kind) => (
          <li key={kind} className="flex items-center gap-3">
            <span className="me-auto">{NAMES[kind]}</span>
            <span className="font-bold tabular-nums">
              {t("{count, plural, one {# entry} other {# entries}}", { count: cache[`${kind}_size`] })}
            </span>
            <ClearButton type={kind} />
          </li>
        ))}
      </ul>
      <ClearButton />
      <h3 className="font-bold">{t("Most hits")}</h3>
      {cache.top_hits.length === 0 && <p className="text-muted">{t("No hits yet.")}</p>}
      <Figures rows={cache.top_hits.map(([name, hits]) => [name, formatNumber(hits)])} />
    </Card>
  );
}
