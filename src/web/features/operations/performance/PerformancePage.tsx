import { useQuery } from "@tanstack/react-query";
import { RotateCw } from "lucide-react";
import { useState } from "react";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { ErrorPanel, Loaded, Skeletons } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import { CacheCard } from "./CacheCard.tsx";
import { FeaturesCard, HealthCard, MemoryCard, ProcessCard } from "./cards.tsx";
import { QueryTable } from "./QueryTable.tsx";

const FRESH_MS = 5_000;
const INTERVALS = [
  { value: "5", label: "5 s" },
  { value: "15", label: "15 s" },
  { value: "30", label: "30 s" },
  { value: "60", label: "1 m" },
];

export function PerformancePage() {
  const [seconds, setSeconds] = useState("30");
  const report = useQuery({
    ...apiQuery("GET /api/admin/performance"),
    enabled: Boolean(useMe()),
    staleTime: FRESH_MS,
    refetchInterval: ({ state }) => Boolean(state.data) && Number(seconds) * 1000,
  });
  const controls = report.data && (
    <>
      <Segmented label={t("Refresh every")} value={seconds} options={INTERVALS} onChange={setSeconds} />
      <Button small variant="soft" busy={report.isFetching} onClick={() => report.refetch()}>
        {!report.isFetching && <RotateCw />} {t("Refresh")}
      </Button>
    </>
  );

  return (
    <AdminPage title={t("Performance")} actions={controls}>
      {report.isRefetchError && (
        <ErrorPanel message={t("The site isn't answering, so these figures are old.")} />
      )}
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:gap-5">
        <Loaded query={report} skeleton={<Skeletons count={4} className="h-56 rounded-card" />}>
          {({ performance_metrics: metrics, health_score, features }) => (
            <>
              <HealthCard health={health_score} />
              <ProcessCard metrics={metrics} />
              <MemoryCard metrics={metrics} />
              <CacheCard cache={metrics.cache} />
              <QueryTable queries={metrics.queries} />
              <FeaturesCard features={features} />
            </>
          )}
        </Loaded>
      </div>
    </AdminPage>
  );
}
