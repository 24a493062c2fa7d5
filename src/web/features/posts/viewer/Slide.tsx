import { useRef, useState } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { useControls } from "../../../lib/controls.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { PostActions } from "../card/PostActions.tsx";
import { PostAuthor } from "../card/PostAuthor.tsx";
import { PostFacts } from "../card/PostFacts.tsx";
import { PostMenu } from "../card/PostMenu.tsx";
import { PostText } from "../card/PostText.tsx";
import { useLikeControl } from "../marks.ts";

const PostDialog = lazyNamed("PostDialog", () => import("../PostDialog.tsx"));

/** What lies over one clip in the viewer. Only the current one can be reached. */
export function Slide({ post, isCurrent, onTap }: { post: Post; isCurrent: boolean; onTap(): void }) {
  const [showsComments, setShowsComments] = useState(false);
  const slide = useRef<HTMLElement>(null);
  useControls({ like: useLikeControl(post) }, slide);
  return (
    <article
      ref={slide}
      inert={!isCurrent}
      aria-label={`Post by ${post.user.displayName}`}
      className="absolute inset-0 z-10 flex flex-col justify-end"
    >
      {/* The keyboard has the Pause button and the space bar for this. */}
      <button type="button" aria-hidden tabIndex={-1} className="absolute inset-0" onClick={onTap} />
      <div className="relative me-3 self-end pb-2">
        <PostActions post={post} stacked onComments={() => setShowsComments(true)} />
      </div>
      <div className="relative flex flex-col gap-2 bg-linear-to-t from-ink/90 via-85% via-ink/75 to-transparent px-3.5 pt-6 pb-7">
        <PostAuthor post={post}>
          <PostMenu post={post} />
        </PostAuthor>
        <PostText post={post} className="line-clamp-3" />
        <PostFacts post={post} />
      </div>
      {showsComments && <PostDialog opened={post} commentsOnly onClose={() => setShowsComments(false)} />}
    </article>
  );
}
