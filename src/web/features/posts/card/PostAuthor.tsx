import type { ReactNode } from "react";
import { useState } from "react";
import { Link } from "react-router";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { postPath, profilePath } from "../../../lib/paths.ts";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { TimeAgo } from "../../../ui/Time.tsx";
import { FollowButton } from "../../social/index.ts";
import { SponsorLabel } from "./SponsorLabel.tsx";

export function PostAuthor({ post, children }: { post: Post; children?: ReactNode }) {
  const { user, isFollowing } = post;
  // Someone who follows from here keeps the button, to see that it worked or to undo it.
  const [followedAlready] = useState(isFollowing);
  return (
    <header className="flex min-w-0 items-center gap-2.5">
      <Link to={profilePath(user)} tabIndex={-1} aria-hidden>
        <Avatar person={user} size={42} />
      </Link>
      <div className="me-auto flex min-w-0 flex-col items-start">
        <Link
          to={profilePath(user)}
          className="flex min-h-6 max-w-full items-end rounded-badge text-lg hover:underline"
        >
          <PersonName person={user} />
        </Link>
        <Link
          to={postPath(post)}
          className="flex min-h-6 max-w-full gap-1 rounded-badge text-sm text-muted hover:underline"
        >
          <span className="truncate">@{user.username}</span> · <TimeAgo time={post.createdAt} />
          {post.editedAt && (
            <span className="whitespace-nowrap">
              {"· "}
              {t("edited")}
            </span>
          )}
        </Link>
        <SponsorLabel post={post} />
      </div>
      {!followedAlready && <FollowButton user={{ ...user, isFollowing }} small />}
      {children}
    </header>
  );
}
