import { Fragment } from "react";
import { Link } from "react-router";
import type { Post } from "../../../../contract/api/posts.ts";
import { findTags, sentTags } from "../../../../contract/hashtags.ts";
import { MentionText } from "../../notifications/MentionText.tsx";
import { tagPath } from "../paths.ts";

function TagLink({ tag }: { tag: string }) {
  return (
    <Link to={tagPath(tag)} className="font-bold text-link hover:underline">
      <bdi>#{tag}</bdi>
    </Link>
  );
}

/** A post's words with their hashtags and mentions as links, and then the tags that the words don't hold. */
export function PostText({ post: { content, hashtags }, className }: { post: Post; className: string }) {
  const found = findTags(content);
  return (
    <p className={`user-text ${className}`}>
      {found.map(({ tag, start }, index) => (
        <Fragment key={start}>
          <MentionText text={content.slice(found[index - 1]?.end ?? 0, start)} />
          <TagLink tag={tag} />
        </Fragment>
      ))}
      <MentionText text={content.slice(found.at(-1)?.end ?? 0)} />
      {sentTags({ content, hashtags }).map((tag) => (
        <Fragment key={tag}>
          {" "}
          <TagLink tag={tag} />
        </Fragment>
      ))}
    </p>
  );
}
