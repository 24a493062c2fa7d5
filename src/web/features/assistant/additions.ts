import type { Origin } from "../../../contract/api/assistant.ts";
import { distinctTags, sentTags } from "../../../contract/hashtags.ts";
import { POST_LIMITS } from "../../../contract/posts.ts";
import type { PostValues } from "../posts/index.ts";

export interface Addition {
  source: Origin["source"];
  text?: string;
  hashtags?: string[];
  track?: Pick<PostValues, "musicTrack" | "trackId">;
}

/** A draft with a suggestion added to what is already there. A model's words set the AI mark, and nothing clears it. */
export function withAddition(
  draft: PostValues,
  { source, text, hashtags = [], track }: Addition,
): PostValues {
  const isNew = text && !draft.content.includes(text);
  const content = isNew ? `${draft.content.trimEnd()}\n${text}`.trimStart() : draft.content;
  return {
    ...draft,
    ...track,
    content,
    hashtags: distinctTags([...draft.hashtags, ...sentTags({ content, hashtags })]).slice(
      0,
      POST_LIMITS.hashtags,
    ),
    isAiGenerated: draft.isAiGenerated || (source === "model" && Boolean(text)),
  };
}
