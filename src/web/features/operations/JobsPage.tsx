import type { FailedJob } from "../../../contract/api/operations-upkeep.ts";
import { api } from "../../lib/api.ts";
import { formatDateTime, plural } from "../../lib/format.ts";
import { usePagedList } from "../../lib/paged.ts";
import { ActionButton } from "../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../ui/admin/rows.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { ShowMore } from "../../ui/States.tsx";
import { TimeAgo } from "../../ui/Time.tsx";

const EMPTY = {
  sticker: "thumbs-up",
  title: "Nothing has failed",
  text: "Background work, such as sending mail or paying out, shows here when it goes wrong.",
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
          Queued <TimeAgo time={job.queuedAt} /> · tried {job.attempts} of {plural(job.maxAttempts, "time")}
          {nextTryAt && ` · next try ${formatDateTime(nextTryAt)}`}
        </>
      }
      actions={
        <>
          <Badge tone={nextTryAt ? "waiting" : "error"}>{nextTryAt ? "Still trying" : "Gave up"}</Badge>
          <ActionButton act={() => api("POST /api/admin/jobs/:id/retry", { params })} done="Queued again">
            Retry
          </ActionButton>
          {!nextTryAt && (
            <ConfirmButton
              small
              label="Discard"
              question="Discard this job?"
              consequence="Whatever it was to do stays undone."
              act={discard}
            />
          )}
        </>
      }
    >
      <pre className="whitespace-pre-wrap rounded-thumb bg-surface p-3 text-sm wrap-anywhere">
        {job.error || "It stopped without an error."}
      </pre>
    </Row>
  );
}

function Jobs() {
  const jobs = usePagedList("GET /api/admin/jobs", {}, { pageSize: 30 });
  return (
    <>
      <Rows label="Failed jobs" list={jobs} empty={EMPTY}>
        {(job) => <JobRow key={job.id} job={job} />}
      </Rows>
      <ShowMore list={jobs} />
    </>
  );
}

export function JobsPage() {
  return (
    <AdminPage title="Failed jobs">
      <Jobs />
    </AdminPage>
  );
}
