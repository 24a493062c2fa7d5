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
        <Avatar person={user} size={44} />
      </Link>
      <div className="me-auto flex min-w-0 flex-col items-start">
        <div className="relative isolate flex min-h-11 max-w-full flex-col justify-center">
          <Link
            to={profilePath(user)}
            className="flex max-w-full self-start rounded-badge text-lg after:absolute after:inset-0 hover:underline"
          >
            {/* Above the time's link, whose area for taps reaches over it. */}
            <PersonName person={user} className="z-1" />
          </Link>
          <p className="flex gap-1 text-sm text-muted">
            <span className="truncate">@{user.username}</span> ·
            <Link
              to={postPath(post)}
              className="touch-target relative whitespace-nowrap rounded-badge hover:underline"
            >
              <TimeAgo time={post.createdAt} />
              {post.editedAt && ` · ${t("edited")}`}
            </Link>
          </p>
        </div>
        <SponsorLabel post={post} />
      </div>
      {!followedAlready && <FollowButton user={{ ...user, isFollowing }} small />}
      {children}
    </header>
  );
}
