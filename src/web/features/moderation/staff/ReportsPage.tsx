import type { ReportCase } from "../../../../contract/api/moderation.ts";
import type { CaseOutcome } from "../../../../contract/moderation.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { DecisionStatus, titleOf } from "../DecisionSummary.tsx";
import { CaseActions } from "./CaseActions.tsx";
import { DisciplineButtons } from "./DisciplineButtons.tsx";
import { EvidenceList, Handle, useStaffList } from "./parts.tsx";
import { CASE_TEXTS } from "./wording.ts";

const STATUSES = [
  { value: "open", label: t("Open|reports") },
  { value: "closed", label: t("Resolved") },
] as const;

const OUTCOMES: Record<CaseOutcome, string> = {
  dismiss: t("Dismissed"),
  remove: t("Removed"),
  warn: t("Warned"),
  suspend: t("Suspended"),
};

function Reasons({ reports, reportCount }: ReportCase) {
  return (
    <ul aria-label={t("Reports")} className="flex flex-col gap-2">
      {reports.map(({ id, reporter, reason, createdAt }) => (
        <li key={id}>
          <p className="text-sm text-muted">
            {reporter ? <Handle person={reporter} /> : <b className="text-fore">{t("Watched words")}</b>} ·{" "}
            <TimeAgo time={createdAt} />
          </p>
          <p dir="auto" className="user-text">
            {reason}
          </p>
        </li>
      ))}
      {reportCount > reports.length && (
        <li className="text-muted">
          {t("And {reportCount, plural, one {# earlier report} other {# earlier reports}}", {
            reportCount: reportCount - reports.length,
          })}
        </li>
      )}
    </ul>
  );
}

function History({ author, history, mayAct }: ReportCase) {
  if (history.length === 0) {
    return (
      <p className="text-muted">
        {rich("<author></author> has a clean record.", { author: <Handle person={author} /> })}
      </p>
    );
  }
  const isSuspended = history.some(({ action, state }) => action === "suspend" && state === "in_force");
  const record = { count: history.length, username: author.username };
  return (
    <details>
      <summary className="cursor-pointer py-1 font-bold">
        {isSuspended
          ? t(
              "{count, plural, one {# decision} other {# decisions}} about @{username}, who is suspended",
              record,
            )
          : t("{count, plural, one {# decision} other {# decisions}} about @{username}", record)}
      </summary>
      <ul className="mt-2 flex flex-col gap-2">
        {history.map((decision) => (
          <li key={decision.id}>
            <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
              <b className="text-fore">{titleOf(decision)}</b> <DecisionStatus decision={decision} />
            </p>
            <p className="user-text">{decision.reason}</p>
          </li>
        ))}
      </ul>
      {mayAct && (
        <div className="mt-3 flex gap-2">
          <DisciplineButtons person={author} isSuspended={isSuspended} />
        </div>
      )}
    </details>
  );
}

function CaseCard({ report }: { report: ReportCase }) {
  const { kind, author, evidence, reportCount, closing, isRemoved } = report;
  const wasRestored = closing?.outcome === "remove" && !isRemoved;
  return (
    <Card
      title={CASE_TEXTS[kind].title(author.username)}
      aside={
        <Badge tone={closing ? "soft" : "waiting"}>
          {t("{reportCount, plural, one {# report} other {# reports}}", { reportCount })}
        </Badge>
      }
      className="wrap-anywhere"
    >
      <EvidenceList evidence={evidence} />
      <Reasons {...report} />
      <History {...report} />
      {closing && (
        <p className="user-text">
          {rich(
            "<b>{outcome}</b> by <moderator></moderator> <when></when>{restored, select, yes {, and since restored} other {}}.",
            {
              b: <b />,
              outcome: OUTCOMES[closing.outcome],
              moderator: <Handle person={closing.by} />,
              when: <TimeAgo time={closing.at} />,
              restored: wasRestored ? "yes" : "no",
            },
          )}{" "}
          {closing.reason}
        </p>
      )}
      <CaseActions report={report} />
    </Card>
  );
}

function Queue() {
  const [status, setStatus] = useUrlChoice("status", ["open", "closed"]);
  const list = useStaffList("GET /api/admin/reports", { query: { status } });
  const text = status === "open" ? t("No report is waiting.") : t("No report has been resolved yet.");
  return (
    <>
      <Segmented
        label={t("Show")}
        value={status}
        options={STATUSES}
        onChange={setStatus}
        className="sm:w-64"
      />
      <Loaded
        query={list}
        skeleton={<Skeletons count={2} className="h-64 rounded-card" />}
        empty={<EmptyState as="h2" sticker="sparkles" title={t("Nothing here")} text={text} />}
      >
        {(reports) => reports.map((report) => <CaseCard key={report.id} report={report} />)}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

export function ReportsPage() {
  return (
    <AdminPage title={t("Reports")}>
      <Queue />
    </AdminPage>
  );
}
