import { useState } from "react";
import type { Comment } from "../../../contract/api/comments.ts";
import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { Loaded, ShowMore, Skeleton } from "../../ui/States.tsx";
import { CommentRow, type CommentRowProps } from "./CommentRow.tsx";

export const COLLECTIONS = { battle: "/api/battles/:id/comments", post: "/api/posts/:id/comments" } as const;

interface ThreadProps extends CommentRowProps {
  subject: keyof typeof COLLECTIONS;
  subjectId: number;
}

function Replies({ subject, subjectId, comment, ...row }: ThreadProps) {
  const input = { params: { id: subjectId }, query: { parentId: comment.id } };
  const list = usePagedList(`GET ${COLLECTIONS[subject]}`, input, { pageSize: 20 });
  return (
    <>
      <Loaded query={list} skeleton={<Skeleton className="h-11 rounded-thumb" />}>
        {(replies) => replies.map((reply) => <CommentRow key={reply.id} comment={reply} {...row} />)}
      </Loaded>
      <ShowMore list={list} />
    </>
  );
}

/** A comment with its replies, which are fetched when asked for. */
export function Thread(props: ThreadProps) {
  const [isOpen, setOpen] = useState(false);
  const { comment, onReply } = props;
  function reply(answered: Comment) {
    setOpen(true);
    onReply(answered);
  }
  return (
    <div className="flex flex-col gap-1">
      <CommentRow comment={comment} onReply={reply} />
      {comment.replies > 0 && (
        <div className="ms-11.5 flex flex-col gap-2">
          <button
            type="button"
            aria-expanded={isOpen}
            className="h-6 self-start text-sm font-bold text-link"
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen
              ? t("Hide replies")
              : t("View {replies, plural, one {# reply} other {# replies}}", { replies: comment.replies })}
          </button>
          {isOpen && <Replies {...props} />}
        </div>
      )}
    </div>
  );
}
