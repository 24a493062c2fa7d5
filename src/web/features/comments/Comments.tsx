import { useInfiniteQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { useState } from "react";
import type { Comment } from "../../../contract/api/comments.ts";
import { t } from "../../../contract/words.ts";
import { api, urlOf } from "../../lib/api.ts";
import { pagedQuery } from "../../lib/paged.ts";
import { useFreshness } from "../../lib/push.ts";
import { EmptyThread, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { Composer } from "./Composer.tsx";
import { COLLECTIONS, Thread } from "./Thread.tsx";

const PAGE_SIZE = 30;

interface CommentsProps {
  /** A count beside the list that is the same for everyone, whomever they have blocked. */
  total?: number;
  subject: keyof typeof COLLECTIONS;
  id: number;
  /** Gives the list its height. */
  className: string;
  /** Keeps the box at the foot of a dialog that scrolls. */
  pinsComposer?: boolean;
}

export const commentsQuery = (subject: keyof typeof COLLECTIONS, id: number) =>
  pagedQuery(`GET ${COLLECTIONS[subject]}`, { params: { id } }, { pageSize: PAGE_SIZE });

/** A live list of comments, with the box for writing one. */
export function Comments({ subject, id, total = 0, className, pinsComposer }: CommentsProps) {
  const collection = COLLECTIONS[subject];
  const params = { id };
  const list = useInfiniteQuery(commentsQuery(subject, id));
  const [answering, setAnswering] = useState<Comment | null>(null);
  useFreshness(`${subject}:${id}`);

  const empty = (
    <EmptyThread
      text={total > 0 ? t("No comments that you can see.") : t("No comments yet. Say the first word.")}
    />
  );
  return (
    <>
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label={t("Comment list")}
        className={clsx("relative -me-2 flex flex-col gap-3 overflow-y-auto pe-2 *:shrink-0", className)}
      >
        <Loaded query={list} skeleton={<Skeletons count={4} className="h-11 rounded-thumb" />} empty={empty}>
          {(comments) =>
            comments.map((comment) => (
              <Thread
                key={comment.id}
                subject={subject}
                subjectId={id}
                comment={comment}
                onReply={setAnswering}
              />
            ))
          }
        </Loaded>
        <ShowMore list={list} />
      </section>
      <Composer
        listPath={urlOf(`GET ${collection}`, { params })}
        className={pinsComposer ? "sticky -bottom-6 z-10 -mb-5 bg-back pt-2 pb-6 sm:-mb-6" : "mt-auto"}
        answering={answering}
        onStopAnswering={() => setAnswering(null)}
        send={(content) => api(`POST ${collection}`, { params, body: { content, replyTo: answering?.id } })}
      />
    </>
  );
}
