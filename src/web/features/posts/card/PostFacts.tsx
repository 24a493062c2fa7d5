import { Lock, Music, Smile, Sparkles } from "lucide-react";
import { Link } from "react-router";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { MOOD_LABELS } from "../../../lib/mood.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { trackPath } from "../../music/index.ts";
import { audienceOf } from "../wording.ts";

function MusicChip({ post: { musicTrack, trackId, soundId } }: { post: Post }) {
  const id = trackId ?? soundId;
  if (!musicTrack && !id) return null;
  const chip = (
    <Badge>
      <Music /> <bdi className="truncate">{musicTrack ?? t("Original sound")}</bdi>
    </Badge>
  );
  if (!id) return chip;
  return (
    <Link to={trackPath(id)} className="flex rounded-full *:max-w-full hover:*:bg-line">
      {chip}
    </Link>
  );
}

export function PostFacts({ post }: { post: Post }) {
  const audience = audienceOf(post);
  return (
    <div className="flex flex-wrap gap-2 *:max-w-full">
      <Badge>
        <Smile /> {MOOD_LABELS[post.mood]}
      </Badge>
      <MusicChip post={post} />
      {post.isAiGenerated && (
        <Badge>
          <Sparkles /> {t("AI-generated")}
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
