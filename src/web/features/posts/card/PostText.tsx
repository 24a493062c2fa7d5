import type { Post } from "../../../../contract/api/posts.ts";
import { findTags, sentTags } from "../../../../contract/hashtags.ts";
import { tagPath } from "../../../lib/paths.ts";
import { LinkedText } from "../../../ui/LinkedText.tsx";

/** A post's words with their links, and then the tags that the words don't hold. */
export function PostText({ post, className }: { post: Post; className: string }) {
  const text = [post.content, ...sentTags(post).map((tag) => `#${tag}`)].join(" ");
  const tags = findTags(text).map(({ tag, ...place }) => ({ ...place, to: tagPath(tag) }));
  return (
    <p className={`user-text ${className}`}>
      <LinkedText text={text} links={tags} />
    </p>
  );
}
