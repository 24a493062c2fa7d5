import type { Post } from "../../../contract/api/posts.ts";
import { t } from "../../../contract/words.ts";
import { hiddenPosts } from "../../lib/post-cache.ts";
import { Cover } from "../../ui/cover.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Comments } from "../comments/index.ts";
import { PostCard } from "./card/PostCard.tsx";

interface PostDialogProps {
  opened: Post;
  /** For the viewer, where the clip is already on screen. */
  commentsOnly?: boolean;
  onClose(): void;
}

export function PostDialog({ opened: post, commentsOnly, onClose }: PostDialogProps) {
  const isDeleted = hiddenPosts.use()[post.id] === "deleted";
  const count = t("{comments, plural, one {# comment} other {# comments}}", { comments: post.comments });
  if (isDeleted)
    return (
      <Dialog title={t("Post deleted")} description={t("It is gone, with its comments.")} onClose={onClose} />
    );
  return (
    <Dialog title={commentsOnly ? count : t("Post")} wide={!commentsOnly} holdsWork onClose={onClose}>
      {!commentsOnly && (
        <Cover>
          <PostCard post={post} place="dialog" />
          <h3 className="text-lg font-extrabold">{count}</h3>
        </Cover>
      )}
      <Comments
        subject="post"
        id={post.id}
        className={commentsOnly ? "h-[45dvh]" : "min-h-24"}
        pinsComposer={!commentsOnly}
      />
    </Dialog>
  );
}
