import { clsx } from "clsx";
import { AudioLines, Play, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Post } from "../../../contract/api/posts.ts";
import { excerpt } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import { formatCompact } from "../../lib/format.ts";
import { postPath } from "../../lib/paths.ts";
import { Photo } from "../../player/Photo.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { PersonName } from "../../ui/Person.tsx";
import { useOverlay } from "./overlay.ts";
import { audienceOf, UNPUBLISHED } from "./wording.ts";

const PREVIEW_LENGTH = 110;

/** A post as a picture, or as its words if it has none. It fills its parent. */
export function PostThumb({ post: { media, content } }: { post: Post }) {
  if (media?.kind === "image" && media.url) return <Photo photo={media} sizes="16rem" crop />;
  if (media?.posterUrl)
    return <img src={media.posterUrl} alt="" loading="lazy" className="size-full object-cover" />;
  return (
    <p className="stage user-text flex size-full flex-col justify-center gap-2 overflow-hidden bg-raised p-3 pb-10 text-sm font-bold @xl:text-lg">
      {media?.kind === "audio" && <AudioLines className="text-d2" />}
      {excerpt(content, PREVIEW_LENGTH)}
    </p>
  );
}

/** A link to a post that opens it over the page, unless the reader asks for a new tab. */
export function PostLink({
  post,
  className,
  children,
}: {
  post: Post;
  className: string;
  children: ReactNode;
}) {
  const { open } = useOverlay();
  const summary = { name: post.user.displayName, excerpt: excerpt(post.content, PREVIEW_LENGTH) };
  return (
    <Link
      to={postPath(post)}
      aria-label={
        post.sponsor
          ? t("Paid partnership by {name}: {excerpt}", summary)
          : t("Post by {name}: {excerpt}", summary)
      }
      className={className}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        open("comments", post);
      }}
    >
      {children}
    </Link>
  );
}

/** A post in a line or two, as quoted in a message or above a reply. */
export function PostSummary({ post, className }: { post: Post; className?: string }) {
  return (
    <PostLink post={post} className={clsx("flex min-w-0 items-center gap-3", className)}>
      {post.media?.posterUrl && (
        <span className="h-16 w-13 shrink-0 overflow-hidden rounded-badge">
          <PostThumb post={post} />
        </span>
      )}
      <span className="min-w-0">
        <PersonName person={post.user} />
        {post.sponsor && <span className="block text-sm font-bold">{t("Paid partnership")}</span>}
        <span className="user-text line-clamp-2 text-muted">{post.content}</span>
      </span>
    </PostLink>
  );
}

export function PostTile({ post }: { post: Post }) {
  const label = post.status === "published" ? audienceOf(post) : UNPUBLISHED[post.status].label;
  return (
    <PostLink
      post={post}
      className="relative block aspect-[4/5] overflow-hidden rounded-thumb bg-surface transition hover:brightness-110"
    >
      <PostThumb post={post} />
      <span className="absolute top-2 left-2 flex flex-wrap gap-1">
        {post.sponsor && <Badge tone="scrim">{t("Paid partnership")}</Badge>}
        {label && <Badge tone="scrim">{label}</Badge>}
      </span>
      <span className="absolute inset-x-2 bottom-2 flex justify-between">
        <Badge tone="scrim">
          <ThumbsUp /> {formatCompact(post.likes)}
        </Badge>
        {post.mediaType === "video" && (
          <Badge tone="scrim">
            <Play className="fill-current" />
          </Badge>
        )}
      </span>
    </PostLink>
  );
}
