import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import type { Overview } from "../../../contract/api/operations-upkeep.ts";
import { t } from "../../../contract/words.ts";
import { formatNumber } from "../../lib/format.ts";
import { apiQuery } from "../../lib/queries.ts";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Card } from "../../ui/Card.tsx";
import { Fact } from "../../ui/Fact.tsx";
import { Loaded, Skeletons } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";
import { ChecklistNotice } from "./checklist/ChecklistNotice.tsx";

// biome-ignore format: one queue per line reads as a table
const QUEUES: { name: keyof Overview["waiting"]; label: string; to: string }[] = [
  { name: "reports", label: t("Reports to resolve"), to: "/admin/reports" },
  { name: "appeals", label: t("Appeals to answer"), to: "/admin/appeals" },
  { name: "disputes", label: t("Disputes to decide"), to: "/admin/disputes" },
  { name: "heldResults", label: t("Held results to decide"), to: "/admin/disputes" },
  { name: "signUps", label: t("Sign-ups to approve"), to: "/admin/users?show=waiting" },
  { name: "ads", label: t("Ads to review"), to: "/admin/ads" },
  { name: "feedback", label: t("Feedback to read"), to: "/admin/feedback" },
  { name: "failedJobs", label: t("Failed jobs"), to: "/admin/jobs" },
];

const TOTALS: [keyof Overview["totals"], string][] = [
  ["people", t("People")],
  ["newPeople", t("New in the last week")],
  ["posts", t("Posts")],
  ["battles", t("Battles")],
  ["liveBattles", t("Live now")],
  ["votes", t("Votes")],
];

function Queues({ waiting }: Pick<Overview, "waiting">) {
  return (
    <ul aria-label={t("Waiting for staff")} className="grid grid-cols-2 gap-3 xl:grid-cols-4">
      {QUEUES.filter(({ name }) => name in waiting).map(({ name, label, to }) => (
        <li key={name}>
          <Link
            to={to}
            className={clsx(
              "flex h-full flex-col gap-1 rounded-card p-4 transition hover:opacity-85 lg:p-5",
              waiting[name] ? "bg-warning-tint text-warning" : "bg-surface text-muted",
            )}
          >
            <span className="display text-d3">{formatNumber(waiting[name] ?? 0)}</span>
            <span className="flex items-center justify-between gap-1 font-bold">
              {label} <ChevronRight />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Summary() {
  const overview = useQuery(apiQuery("GET /api/admin/overview"));
  return (
    <Loaded query={overview} skeleton={<Skeletons count={2} className="h-32 rounded-card" />}>
      {({ waiting, totals }) => (
        <>
          <Queues waiting={waiting} />
          <Card title={t("The site so far")}>
            <dl className="grid grid-cols-2 gap-4 sm:grid-cols-3">
              {TOTALS.map(([name, label]) => (
                <Fact key={name} name={label}>
                  {formatNumber(totals[name])}
                </Fact>
              ))}
            </dl>
          </Card>
        </>
      )}
    </Loaded>
  );
}

export function OverviewPage() {
  const me = useMe();
  return (
    <AdminPage title={t("Overview")}>
      {me?.role === "admin" && <ChecklistNotice />}
      <Summary />
    </AdminPage>
  );
}
