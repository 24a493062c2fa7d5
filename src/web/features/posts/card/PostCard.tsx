import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { memo, useRef } from "react";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { useInView } from "../../../lib/in-view.ts";
import { useIsDesktop } from "../../../lib/media-query.ts";
import { hiddenPosts } from "../../../lib/post-cache.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { AudioPlayer } from "../../../player/AudioPlayer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useIsUnderCover } from "../../../ui/cover.tsx";
import { Avatar } from "../../../ui/Person.tsx";
import { useDismiss, useLikeControl } from "../marks.ts";
import { useOverlay } from "../overlay.ts";
import { useViewReport } from "../use-view-report.ts";
import { UNPUBLISHED } from "../wording.ts";
import { AnswerButtons } from "./AnswerButtons.tsx";
import { PostActions } from "./PostActions.tsx";
import { PostAuthor } from "./PostAuthor.tsx";
import { PostFacts } from "./PostFacts.tsx";
import { PostMenu } from "./PostMenu.tsx";
import { isWide, PostPicture, type PostPlace } from "./PostPicture.tsx";
import { PostText } from "./PostText.tsx";

const HALF_VISIBLE = { threshold: 0.5 };

function LatestComments({ post: { id } }: { post: Post }) {
  const { data } = useQuery(apiQuery("GET /api/posts/:id/comments", { params: { id }, query: { limit: 3 } }));
  if (!data?.length) return null;
  return (
    <div className="flex flex-col gap-2 rounded-thumb bg-surface p-3.5">
      <p className="text-xs font-bold text-muted">{t("Latest comments")}</p>
      {data.map(({ id: commentId, user, content }) => (
        <p key={commentId} className="flex items-center gap-2">
          <Avatar person={user} size={24} />
          <strong className="max-w-32 shrink-0 truncate">{user.username}</strong>
          <bdi className="truncate">{content}</bdi>
        </p>
      ))}
    </div>
  );
}

function Dismissed({ post }: { post: Post }) {
  const dismiss = useDismiss(post);
  return (
    <div role="status" className="flex items-center justify-between gap-3 rounded-card bg-surface p-4">
      <p>{t("You'll see less like this in For You.")}</p>
      <Button small onClick={() => dismiss(false)}>
        {t("Undo")}
      </Button>
    </div>
  );
}

interface PostCardProps {
  post: Post;
  place: PostPlace;
}

function Shown({ post, place }: PostCardProps) {
  const card = useRef<HTMLElement>(null);
  const { open } = useOverlay();
  const isCovered = useIsUnderCover();
  const noteProgress = useViewReport(post, useInView(card, HALF_VISIBLE) && !isCovered);
  useControls({ like: useLikeControl(post) }, card);
  const isDesktop = useIsDesktop();
  const media = post.status === "published" ? post.media : null;
  const picture = media?.kind === "audio" ? null : media;
  const isTwoColumns = picture && !isWide(picture);

  function showComments() {
    if (place === "feed") open("comments", post);
    else
      card.current?.closest("[role=dialog], main")?.querySelector<HTMLElement>("[data-comment-box]")?.focus();
  }

  return (
    <article
      ref={card}
      aria-label={t("Post by {name}", { name: post.user.displayName })}
      className="@container"
    >
      <div
        className={clsx(
          "grid grid-cols-1 gap-x-5 gap-y-3",
          isTwoColumns && "@xl:grid-cols-[2fr_3fr] @xl:grid-rows-[auto_1fr]",
        )}
      >
        <PostAuthor post={post}>
          <PostMenu post={post} />
        </PostAuthor>
        {picture && <PostPicture post={post} picture={picture} place={place} onProgress={noteProgress} />}
        <div className="flex min-w-0 flex-col gap-3">
          {post.status !== "published" && (
            <p role="status" className="rounded-thumb bg-warning-tint p-3 font-semibold text-warning">
              {UNPUBLISHED[post.status].text} {post.media?.error}
            </p>
          )}
          {post.duet?.isHidden && (
            <p role="status" className="rounded-thumb bg-surface p-3 font-semibold">
              {t("This duet is hidden, because the clip that it answers is no longer available.")}
            </p>
          )}
          <PostText post={post} className={picture ? "text-lg @xl:text-xl" : "text-xl"} />
          {media?.kind === "audio" && (
            <div className="stage rounded-card p-4">
              <AudioPlayer sound={media} author={post.user.displayName} />
            </div>
          )}
          <PostFacts post={post} />
          <AnswerButtons post={post} />
          {place === "feed" && isDesktop && isTwoColumns && post.comments > 0 && (
            <LatestComments post={post} />
          )}
          <div className="mt-auto">
            <PostActions post={post} onComments={showComments} />
          </div>
        </div>
      </div>
    </article>
  );
}

export const PostCard = memo(function PostCard({ post, place }: PostCardProps) {
  const hidden = hiddenPosts.use()[post.id];
  if (hidden === "deleted") return null;
  return hidden === "dismissed" ? <Dismissed post={post} /> : <Shown post={post} place={place} />;
});
