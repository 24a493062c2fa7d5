import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ThumbsUp } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { Comment } from "../../../contract/api/comments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { formatCompact } from "../../lib/format.ts";
import { profilePath } from "../../lib/paths.ts";
import { LinkedText } from "../../ui/LinkedText.tsx";
import { LazyConfirmDialog } from "../../ui/lazy-dialogs.ts";
import { Avatar } from "../../ui/Person.tsx";
import { TimeAgo } from "../../ui/Time.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { startReport } from "../moderation/index.ts";

const INLINE_BUTTON =
  "-my-1 px-1 py-1 font-bold hover:underline pointer-coarse:-my-3 pointer-coarse:min-h-11 pointer-coarse:min-w-11";

export interface CommentRowProps {
  comment: Comment;
  onReply(comment: Comment): void;
}

export function CommentRow({ comment, onReply }: CommentRowProps) {
  const me = useMe();
  const params = { id: comment.id };
  const [isDeleting, setDeleting] = useState(false);
  const like = useMutation({
    mutationFn: (wanted: boolean) => api(`${wanted ? "POST" : "DELETE"} /api/comments/:id/like`, { params }),
    // One at a time, so that quick taps arrive in the order they were made.
    scope: { id: `comment:${comment.id}` },
    meta: { failure: t("Failed to update like status") },
  });
  const remove = useMutation({
    mutationFn: () => api("DELETE /api/comments/:id", { params }),
    meta: { failure: t("Couldn't delete the comment") },
  });
  const hide = useMutation({
    mutationFn: () => api(`${comment.isHidden ? "DELETE" : "POST"} /api/comments/:id/hidden`, { params }),
    meta: { failure: t("Couldn't change who sees the comment") },
  });

  const isLiked = like.isPending ? like.variables : comment.isLiked;
  const likes = comment.likes + Number(isLiked) - Number(comment.isLiked);

  return (
    <article className="flex items-start gap-2.5">
      <Avatar person={comment.user} />
      <div className="flex min-w-0 flex-1 flex-wrap gap-x-1">
        <p className="flex min-w-0 gap-1 text-sm text-muted">
          <Link
            to={profilePath(comment.user)}
            className="-my-1 truncate py-1 font-bold text-fore hover:underline pointer-coarse:-my-3.5 pointer-coarse:min-w-11 pointer-coarse:py-3.5"
          >
            {comment.user.username}
          </Link>{" "}
          · <TimeAgo time={comment.createdAt} />
        </p>
        <p className="flex gap-1 text-sm text-muted max-sm:order-last max-sm:-ms-1">
          <button type="button" className={INLINE_BUTTON} onClick={() => onReply(comment)}>
            {t("Reply")}
          </button>
          {comment.canDelete && (
            <button type="button" className={INLINE_BUTTON} onClick={() => setDeleting(true)}>
              {t("Delete")}
            </button>
          )}
          {comment.canHide && (
            <button type="button" className={INLINE_BUTTON} onClick={() => hide.mutate()}>
              {comment.isHidden ? t("Unhide") : t("Hide")}
            </button>
          )}
          {comment.userId !== me?.id && (
            <button
              type="button"
              className={INLINE_BUTTON}
              onClick={() => startReport({ kind: "comment", id: comment.id })}
            >
              {t("Report")}
            </button>
          )}
        </p>
        {comment.isHidden && (
          <p className="w-full text-sm font-bold text-warning">{t("Hidden from others by the host")}</p>
        )}
        <p className="user-text w-full">
          <LinkedText text={comment.content} />
        </p>
      </div>
      <button
        type="button"
        aria-pressed={isLiked}
        onClick={() => whenSignedIn(t("Join to like comments."), () => like.mutate(!isLiked))}
        className="flex size-11 shrink-0 flex-col items-center justify-center rounded-badge text-xs text-muted -outline-offset-2 hover:text-fore aria-pressed:font-bold aria-pressed:text-fore"
      >
        <ThumbsUp className={clsx("text-base", isLiked && "fill-current")} />
        <span className="sr-only">{t("Like")} </span>
        {formatCompact(likes)}
      </button>
      {isDeleting && (
        <LazyConfirmDialog
          title={t("Delete this comment?")}
          description={
            comment.replies > 0
              ? t("Its replies go with it. This can't be undone.")
              : t("This can't be undone.")
          }
          confirmLabel={t("Delete")}
          busy={remove.isPending}
          onConfirm={remove.mutate}
          onClose={() => setDeleting(false)}
        />
      )}
    </article>
  );
}
