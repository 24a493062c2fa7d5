import { Copy, SquarePen } from "lucide-react";
import type { Suggestion } from "../../../contract/api/assistant.ts";
import { type AssistantType, writesPost } from "../../../contract/assistant.ts";
import type { Mood } from "../../../contract/moods.ts";
import { t } from "../../../contract/words.ts";
import { copyText } from "../../lib/clipboard.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { EmptyState, Skeleton } from "../../ui/States.tsx";
import type { Addition } from "./additions.ts";
import { OriginNote } from "./OriginNote.tsx";
import { SuggestionList } from "./SuggestionList.tsx";
import { useStartPost } from "./use-start-post.ts";
import { Writing } from "./Writing.tsx";

export interface Response extends Suggestion {
  type: AssistantType;
  mood: Mood;
}

/** The part of a response that belongs in a post. Advice has none. */
function additionOf({
  type,
  source,
  content,
  hashtags,
  musicRecommendation,
  trackId,
}: Response): Addition | null {
  if (writesPost(type)) return { source, text: content, hashtags };
  if (type === "hashtags" && hashtags.length > 0) return { source, hashtags };
  return musicRecommendation ? { source, track: { musicTrack: musicRecommendation, trackId } } : null;
}

function Answer({ response }: { response: Response }) {
  const { type, source, content, hashtags, suggestions, trackId } = response;
  const startPost = useStartPost(response.mood);
  const addition = additionOf(response);
  const tagLine = type === "hashtags" ? "" : hashtags.map((tag) => `#${tag}`).join(" ");
  const postWith = (text: string) => startPost({ source, text, hashtags: addition?.hashtags });

  return (
    <>
      <div className="flex flex-col gap-2 rounded-thumb bg-surface p-4">
        <p className="user-text text-lg font-semibold">{content}</p>
        {tagLine && <p className="user-text text-muted">{tagLine}</p>}
      </div>
      <div className="flex flex-wrap gap-2">
        {addition && (
          <Button small onClick={() => startPost(addition)}>
            <SquarePen /> {t("Use in a post")}
          </Button>
        )}
        <Button
          variant="soft"
          small
          onClick={() => copyText(writesPost(type) ? `${content} ${tagLine}`.trim() : content)}
        >
          <Copy /> {t("Copy")}
        </Button>
        {trackId && (
          <ButtonLink to={`/music/${trackId}`} variant="soft" small>
            {t("Open the track")}
          </ButtonLink>
        )}
      </div>
      {suggestions.length > 0 && (
        <div>
          <h3 className="font-bold">{t("More suggestions")}</h3>
          <SuggestionList texts={suggestions} onUse={type === "music_suggestion" ? undefined : postWith} />
        </div>
      )}
    </>
  );
}

export function ResponseCard({
  response,
  isPending,
  partial,
}: {
  response: Response | null;
  isPending: boolean;
  partial: string;
}) {
  return (
    <Card title={t("Response")} aside={response && <OriginNote origin={response} />} aria-busy={isPending}>
      {response && <Answer response={response} />}
      <Writing text={partial} />
      {!response && isPending && !partial && <Skeleton className="min-h-48 flex-1 rounded-card" />}
      {!response && !isPending && (
        <EmptyState
          sticker="magic-wand"
          title={t("Nothing yet")}
          text={t("Say what you're making, and the answer shows here.")}
          className="flex-1"
        />
      )}
    </Card>
  );
}
