import { useQuery } from "@tanstack/react-query";
import type { BattleStats } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useFeatures } from "../../lib/features.tsx";
import { formatCompact, formatNumber } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Card } from "../../ui/Card.tsx";
import { Loaded, Skeleton } from "../../ui/States.tsx";

const statsQuery = apiQuery("GET /api/battles/stats");

const LABELS: Record<keyof BattleStats, string> = {
  live: t("Live now"),
  upcoming: t("Yet to start"),
  completed: t("Decided"),
  votes: t("Votes cast"),
  creators: t("Creators"),
  watching: t("Watching"),
  prizePool: t("Credits to win"),
};
const HEADLINES = ["live", "votes", "creators"] as const;
const DETAILS = ["live", "upcoming", "completed", "votes", "watching", "prizePool"] as const;

export function HeadlineStats() {
  return (
    <Loaded query={useQuery(statsQuery)} skeleton={<Skeleton className="h-11 w-48 rounded-thumb" />}>
      {(stats) => (
        <dl className="flex gap-4 lg:gap-8">
          {HEADLINES.map((name) => (
            <div key={name} className="flex flex-col-reverse">
              <dt className="text-xs text-muted">{LABELS[name]}</dt>
              <dd className="display text-d1 lg:text-d2">{formatCompact(stats[name])}</dd>
            </div>
          ))}
        </dl>
      )}
    </Loaded>
  );
}

export function StatsPanel() {
  const { wallet } = useFeatures();
  return (
    <Card title={t("Battle Stats")}>
      <Loaded query={useQuery(statsQuery)} skeleton={<Skeleton className="h-44 rounded-thumb" />}>
        {(stats) => (
          <dl className="flex flex-col gap-2.5">
            {DETAILS.filter((name) => wallet || name !== "prizePool").map((name) => (
              <div key={name} className="flex items-baseline justify-between gap-3">
                <dt className="text-muted">{LABELS[name]}</dt>
                <dd className="display text-d1">{formatNumber(stats[name])}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </Card>
  );
}
