import type { Feedback } from "../../../../contract/api/operations-feedback.ts";
import { api } from "../../../lib/api.ts";
import { usePagedList } from "../../../lib/paged.ts";
import { useUrlChoice } from "../../../lib/url-choice.ts";
import { ActionButton } from "../../../ui/admin/ActionButton.tsx";
import { AdminPage } from "../../../ui/admin/AdminPage.tsx";
import { Row, Rows } from "../../../ui/admin/rows.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { PersonName } from "../../../ui/Person.tsx";
import { ShowMore } from "../../../ui/States.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";

const GROUPS = [
  { value: "open", label: "To read" },
  { value: "done", label: "Done" },
] as const;

const EMPTY = {
  open: { title: "Nothing to read", text: "What people send with the Feedback button arrives here." },
  done: { title: "Nothing marked done", text: "Feedback that you have dealt with is kept here." },
};

function FeedbackRow({ feedback }: { feedback: Feedback }) {
  const { id, user, done } = feedback;
  const toggle = () => api("PATCH /api/feedback/:id", { params: { id }, body: { done: !done } });
  return (
    <Row
      title={user ? <PersonName person={user} /> : "A guest"}
      to={user ? `/profile/${user.username}` : undefined}
      facts={
        <>
          <TimeAgo time={feedback.createdAt} /> · on <bdi>{feedback.page}</bdi>
        </>
      }
      actions={
        <ActionButton act={toggle} done={done ? "Reopened" : "Marked done"}>
          {done ? "Reopen" : "Mark done"}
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
      <Chips label="Show" value={show} options={GROUPS} onChange={setShow} />
      <Rows label="Feedback" list={inbox} empty={{ sticker: "speech-balloon", ...EMPTY[show] }}>
        {(feedback) => <FeedbackRow key={feedback.id} feedback={feedback} />}
      </Rows>
      <ShowMore list={inbox} />
    </>
  );
}

export function FeedbackPage() {
  return (
    <AdminPage title="Feedback">
      <Inbox />
    </AdminPage>
  );
}
