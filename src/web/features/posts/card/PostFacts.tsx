import { Columns2, Lock, type LucideIcon, Music, Smile, Sparkles } from "lucide-react";
import { Link } from "react-router";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { IfOn } from "../../../lib/features.tsx";
import { MOOD_LABELS } from "../../../lib/mood.ts";
import { postPath } from "../../../lib/paths.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { trackPath } from "../../music/index.ts";
import { audienceOf } from "../wording.ts";

function Chip({ icon: Icon, to, children }: { icon: LucideIcon; to?: string; children: string }) {
  const chip = (
    <Badge>
      <Icon /> <bdi className="truncate">{children}</bdi>
    </Badge>
  );
  if (!to) return chip;
  return (
    <Link to={to} className="touch-target relative flex rounded-full *:max-w-full hover:*:bg-line">
      {chip}
    </Link>
  );
}

/** An audio post's music is the name of its own sound. A clip's is someone else's. */
function MusicChips({ post: { musicTrack, trackId, soundId, mediaType, mayUseSound } }: { post: Post }) {
  const isAudio = mediaType === "audio";
  const namedId = trackId ?? (isAudio ? soundId : null);
  const showsOwn = isAudio ? !musicTrack : mayUseSound;
  return (
    <>
      {musicTrack && (
        <Chip icon={Music} to={namedId ? trackPath(namedId) : undefined}>
          {musicTrack}
        </Chip>
      )}
      {soundId && showsOwn && (
        <Chip icon={Music} to={trackPath(soundId)}>
          {t("Original sound")}
        </Chip>
      )}
    </>
  );
}

function DuetChip({ duet: { original } }: { duet: NonNullable<Post["duet"]> }) {
  return (
    <Chip icon={Columns2} to={original ? postPath(original) : undefined}>
      {original ? t("Duet with {name}", { name: original.user.displayName }) : t("Duet")}
    </Chip>
  );
}

export function PostFacts({ post }: { post: Post }) {
  const audience = audienceOf(post);
  return (
    <div className="flex flex-wrap gap-2 empty:hidden *:max-w-full">
      <IfOn feature="moods">
        <Badge>
          <Smile /> {MOOD_LABELS[post.mood]}
        </Badge>
      </IfOn>
      {post.duet && <DuetChip duet={post.duet} />}
      <IfOn feature="music">
        <MusicChips post={post} />
      </IfOn>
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
