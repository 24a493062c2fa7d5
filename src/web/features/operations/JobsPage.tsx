import type { FailedJob } from "../../../contract/api/operations-upkeep.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { formatDateTime } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { rich } from "../../lib/rich.tsx";
import { ActionButton } from "../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const EMPTY = {
  sticker: "thumbs-up",
  title: t("Nothing has failed"),
  text: t("Background work, such as sending mail or paying out, shows here when it goes wrong."),
};

function JobRow({ job }: { job: FailedJob }) {
  const { id, nextTryAt } = job;
  const params = { id };
  const discard = () => api("DELETE /api/admin/jobs/:id", { params });
  return (
    <Row
      title={job.name}
      facts={
        <>
          {rich(
            "Queued <when></when> · tried {attempts} of {maxAttempts, plural, one {# time} other {# times}}",
            { when: <TimeAgo time={job.queuedAt} />, attempts: job.attempts, maxAttempts: job.maxAttempts },
          )}
          {nextTryAt && ` · ${t("next try {time}", { time: formatDateTime(nextTryAt) })}`}
        </>
      }
      actions={
        <>
          <Badge tone={nextTryAt ? "waiting" : "error"}>{nextTryAt ? t("Still trying") : t("Gave up")}</Badge>
          <ActionButton
            act={() => api("POST /api/admin/jobs/:id/retry", { params })}
            done={t("Queued again")}
          >
            {t("Retry")}
          </ActionButton>
          {!nextTryAt && (
            <ConfirmButton
              small
              label={t("Discard")}
              question={t("Discard this job?")}
              consequence={t("Whatever it was to do stays undone.")}
              act={discard}
            />
          )}
        </>
      }
    >
      <pre className="whitespace-pre-wrap rounded-thumb bg-surface p-3 text-sm wrap-anywhere">
        {job.error || t("It stopped without an error.")}
      </pre>
    </Row>
  );
}

function Jobs() {
  const jobs = usePagedList("GET /api/admin/jobs", {}, { pageSize: 30 });
  return (
    <>
      <Rows label={t("Failed jobs")} list={jobs} empty={EMPTY}>
        {(job) => <JobRow key={job.id} job={job} />}
      </Rows>
      <ShowMore list={jobs} />
    </>
  );
}

export function JobsPage() {
  return (
    <AdminPage title={t("Failed jobs")}>
      <Jobs />
    </AdminPage>
  );
}
