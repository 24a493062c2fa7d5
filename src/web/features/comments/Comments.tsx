import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Send } from "lucide-react";
import { useState } from "react";
import { COMMENT_LENGTH, COMMENTS_SIGNAL } from "../../../contract/comments.ts";
import { cleanText } from "../../../contract/text.ts";
import { ApiError, api, urlOf } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useRefreshOn } from "../../lib/push.ts";
import { refresh } from "../../lib/queries.ts";
import { toast } from "../../lib/toast.ts";
import { IconButton } from "../../ui/Button.tsx";
import { CharacterCount, Form } from "../../ui/Field.tsx";
import { Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { whenSignedIn } from "../accounts/session.ts";
import { CommentRow } from "./CommentRow.tsx";

const COLLECTIONS = { battle: "/api/battles/:id/comments" } as const;
const PAGE_SIZE = 30;
/** The count appears once the text is this near the limit. */
const COUNT_FROM = COMMENT_LENGTH - 60;

interface CommentsProps {
  subject: keyof typeof COLLECTIONS;
  id: number;
  /** Gives the list its height. */
  className: string;
}

function Composer({ send }: { send(content: string): Promise<unknown> }) {
  const [text, setText] = useState("");
  const post = useMutation({
    mutationFn: send,
    onSuccess(_comment, sent) {
      // Whatever was typed while the comment was on its way stays.
      setText((current) => (current.startsWith(sent) ? current.slice(sent.length) : current));
      toast({ title: "Comment added", description: "Your comment has been posted successfully." });
    },
    onError(error) {
      const cause = error instanceof ApiError && error.status < 500 ? `${error.reason} ` : "";
      toast({
        title: "Error",
        description: `${cause}Failed to post comment. Please try again.`,
        destructive: true,
      });
    },
  });
  const canSend = cleanText(text) !== "" && !post.isPending;

  return (
    <Form
      error={null}
      className="mt-auto"
      onSubmit={() =>
        canSend && whenSignedIn("Join, and your comment is posted straight away.", () => post.mutate(text))
      }
    >
      <div className="flex items-center gap-2">
        <input
          aria-label="Add a comment"
          placeholder="Add a comment"
          dir="auto"
          enterKeyHint="send"
          className="input rounded-full"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {text.length > COUNT_FROM && <CharacterCount text={text} limit={COMMENT_LENGTH} />}
        <IconButton type="submit" icon={Send} label="Send comment" variant="solid" aria-disabled={!canSend} />
      </div>
    </Form>
  );
}

/** A live list of comments, with the box for writing one. */
export function Comments({ subject, id, className }: CommentsProps) {
  const collection = COLLECTIONS[subject];
  const params = { id };
  const path = urlOf(`GET ${collection}`, { params });
  const list = usePagedList(`GET ${collection}`, { params }, { pageSize: PAGE_SIZE, by: "before" });
  useRefreshOn(`${subject}:${id}`, COMMENTS_SIGNAL, path);

  const empty = (
    <p className="m-auto flex flex-col items-center gap-2 text-muted">
      <Sticker name="speech-balloon" bare className="w-12" /> No comments yet. Say the first word.
    </p>
  );
  return (
    <>
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Comment list"
        className={clsx("-me-2 flex flex-col gap-3 overflow-y-auto pe-2 *:shrink-0", className)}
      >
        <Loaded query={list} skeleton={<Skeletons count={4} className="h-11 rounded-thumb" />} empty={empty}>
          {(comments) =>
            comments.map((comment) => (
              <CommentRow key={comment.id} comment={comment} onChanged={() => refresh(path)} />
            ))
          }
        </Loaded>
        <ShowMore list={list} />
      </section>
      <Composer
        send={(content) => api(`POST ${collection}`, { params, body: { content } }).then(() => refresh(path))}
      />
    </>
  );
}
