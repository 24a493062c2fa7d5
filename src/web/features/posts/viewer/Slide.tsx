import { memo, useEffect, useRef } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { isNotFound } from "../../../lib/api.ts";
import { useControls } from "../../../lib/controls.ts";
import { useHistoryLayer } from "../../../lib/history-layer.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { setHidden } from "../../../lib/post-cache.ts";
import { AnswerButtons } from "../card/AnswerButtons.tsx";
import { PostActions } from "../card/PostActions.tsx";
import { PostAuthor } from "../card/PostAuthor.tsx";
import { PostFacts } from "../card/PostFacts.tsx";
import { PostMenu } from "../card/PostMenu.tsx";
import { PostText } from "../card/PostText.tsx";
import { useLikeControl } from "../marks.ts";
import { usePost } from "../use-post.ts";

const PostDialog = lazyNamed("PostDialog", () => import("../PostDialog.tsx"));

/** Follows the post, so that it leaves the viewer if it is withdrawn while it plays. */
function Watching({ post }: { post: Post }) {
  const isGone = isNotFound(usePost(post.id, post).error);
  useEffect(() => {
    if (isGone) setHidden(post.id, "deleted");
  }, [isGone, post.id]);
  return null;
}

interface SlideProps {
  post: Post;
  isCurrent: boolean;
  onTap(): void;
}

/** What lies over one clip in the viewer. Only the current one can be reached. */
export const Slide = memo(function Slide({ post, isCurrent, onTap }: SlideProps) {
  const sheet = useHistoryLayer<number>("commentsOf");
  const slide = useRef<HTMLElement>(null);
  useControls({ like: useLikeControl(post) }, slide);
  return (
    <article
      ref={slide}
      inert={!isCurrent}
      aria-label={t("Post by {name}", { name: post.user.displayName })}
      className="absolute inset-0 z-10 flex flex-col justify-end"
    >
      {/* The keyboard has the Pause button and the space bar for this. */}
      <button type="button" aria-hidden tabIndex={-1} className="absolute inset-0" onClick={onTap} />
      <div className="pointer-events-none relative flex items-end justify-end gap-2 ps-3.5 pe-3 pb-2 *:pointer-events-auto">
        <AnswerButtons post={post} overClip />
        <PostActions post={post} stacked onComments={() => sheet.open(post.id)} />
      </div>
      <div className="relative flex flex-col gap-2 bg-linear-to-t from-ink/90 via-85% via-ink/75 to-transparent px-3.5 pt-6 pb-7">
        <PostAuthor post={post}>
          <PostMenu post={post} />
        </PostAuthor>
        <PostText post={post} className="line-clamp-3" />
        <PostFacts post={post} />
      </div>
      {isCurrent && <Watching post={post} />}
      {sheet.value === post.id && <PostDialog opened={post} commentsOnly onClose={sheet.close} />}
    </article>
  );
});
