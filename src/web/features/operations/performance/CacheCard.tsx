import { useMutation } from "@tanstack/react-query";
import { CACHE_KINDS, type CacheKind } from "../../../../contract/caches.ts";
import { api } from "../../../lib/api.ts";
import { formatNumber, plural } from "../../../lib/format.ts";
import { toast } from "../../../lib/toast.ts";
import { Figures } from "../../../ui/Amounts.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import type { Metrics } from "./cards.tsx";

const NAMES: Record<CacheKind, string> = { api: "API", static: "Static", query: "Query" };

function ClearButton({ type }: { type?: CacheKind }) {
  const clear = useMutation({
    mutationFn: () => api("POST /api/admin/performance/cache/clear", { body: { type } }),
    onSuccess() {
      toast({ title: "Cache Cleared", description: `${type ?? "All"} cache cleared successfully` });
    },
    onError: () => toast({ title: "Error", description: "Failed to clear cache", destructive: true }),
  });
  return (
    <Button small variant="soft" busy={clear.isPending} onClick={() => clear.mutate()}>
      Clear {type ? <span className="sr-only">{NAMES[type]} cache</span> : "all"}
    </Button>
  );
}

export function CacheCard({ cache }: { cache: Metrics["cache"] }) {
  return (
    <Card title="Caches" aside={`${Math.round(cache.hit_rate)}% hit rate`}>
      <ul className="flex flex-col gap-2">
        {CACHE_KINDS.map((kind) => (
          <li key={kind} className="flex items-center gap-3">
            <span className="me-auto">{NAMES[kind]}</span>
            <span className="font-bold tabular-nums">
              {plural(cache[`${kind}_size`], "entry", "entries")}
            </span>
            <ClearButton type={kind} />
          </li>
        ))}
      </ul>
      <ClearButton />
      <h3 className="font-bold">Most hits</h3>
      {cache.top_hits.length === 0 && <p className="text-muted">No hits yet.</p>}
      <Figures rows={cache.top_hits.map(([name, hits]) => [name, formatNumber(hits)])} />
    </Card>
  );
}
