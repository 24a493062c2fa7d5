import type { Feedback } from "../../../../contract/api/operations-feedback.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { profilePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const GROUPS = [
  { value: "open", label: t("To read") },
  { value: "done", label: t("Done|feedback") },
] as const;

const EMPTY = {
  open: { title: t("Nothing to read"), text: t("What people send with the Feedback button arrives here.") },
  done: { title: t("Nothing marked done"), text: t("Feedback that you have dealt with is kept here.") },
};

function FeedbackRow({ feedback }: { feedback: Feedback }) {
  const { id, user, done } = feedback;
  const toggle = () => api("PATCH /api/feedback/:id", { params: { id }, body: { done: !done } });
  return (
    <Row
      title={user ? <PersonName person={user} /> : t("A guest")}
      to={user ? profilePath(user) : undefined}
      facts={rich("<when></when> · on <bdi>{page}</bdi>", {
        when: <TimeAgo time={feedback.createdAt} />,
        bdi: <bdi />,
        page: feedback.page,
      })}
      actions={
        <ActionButton act={toggle} done={done ? t("Reopened") : t("Marked done")}>
          {done ? t("Reopen") : t("Mark done")}
        </ActionButton>
      }
    >
      <p dir="auto" className="whitespace-pre-line text-lg wrap-anywhere">
        {feedback.content}
      </p>
    </Row>
  );
}

function Inbox() {
  const [show, setShow] = useUrlChoice("show", ["open", "done"]);
  const inbox = usePagedList("GET /api/feedback", { query: { show } }, { pageSize: 30 });
  return (
    <>
      <Chips label={t("Show")} value={show} options={GROUPS} onChange={setShow} />
      <Rows label={t("Feedback")} list={inbox} empty={{ sticker: "speech-balloon", ...EMPTY[show] }}>
        {(feedback) => <FeedbackRow key={feedback.id} feedback={feedback} />}
      </Rows>
      <ShowMore list={inbox} />
    </>
  );
}

export function FeedbackPage() {
  return (
    <AdminPage title={t("Feedback")}>
      <Inbox />
    </AdminPage>
  );
}
