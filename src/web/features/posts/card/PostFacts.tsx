import { Lock, Music, Smile, Sparkles } from "lucide-react";
import type { Post } from "../../../../contract/api/posts.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { audienceOf } from "../wording.ts";

export function PostFacts({ post }: { post: Post }) {
  const audience = audienceOf(post);
  return (
    <div className="flex flex-wrap gap-2 *:max-w-full">
      <Badge>
        <Smile /> <span className="capitalize">{post.mood}</span>
      </Badge>
      {post.musicTrack && (
        <Badge>
          <Music /> <bdi className="truncate">{post.musicTrack}</bdi>
        </Badge>
      )}
      {post.isAiGenerated && (
        <Badge>
          <Sparkles /> AI-generated
        </Badge>
      )}
      {audience && (
        <Badge>
          <Lock /> {audience}
        </Badge>
      )}
    </div>
  );
}
