// A video post's clip. The address may name a sound or a duet to begin with.
import { useQuery } from "@tanstack/react-query";
import { useLocation, useSearchParams } from "react-router";
import type { Media } from "../../../contract/api/media.ts";
import { POST_LIMITS } from "../../../contract/posts.ts";
import { cleanText, excerpt } from "../../../contract/text.ts";
import { t } from "../../../contract/words.ts";
import type { PostValues } from "../../features/posts/index.ts";
import { ClipField, type MadeClip } from "../../features/studio/index.ts";
import { reasonOf } from "../../lib/api.ts";
import type { Fields } from "../../lib/fields.ts";
import { idInPath } from "../../lib/ids.ts";
import { apiQuery } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { ErrorPanel, Skeleton } from "../../ui/States.tsx";

interface VideoFieldProps {
  slotName: string;
  fields: Fields<PostValues>;
  hasFile: boolean;
  isSharing: boolean;
  onChange(media: Media | null): void;
}

export function VideoField({ slotName, fields, hasFile, isSharing, onChange }: VideoFieldProps) {
  const [search] = useSearchParams();
  const { state } = useLocation();
  const trackId = idInPath(search.get("sound"));
  const postId = idInPath(search.get("duet"));
  const partner = useQuery({
    ...apiQuery("GET /api/posts/:id", { params: { id: postId ?? 0 } }),
    enabled: Boolean(postId),
  });
  const theirs = partner.data?.mayAnswer ? partner.data.media : null;
  const duet = postId && theirs?.kind === "video" ? { postId, media: theirs } : undefined;

  const { values } = fields;
  const isBlank = cleanText(values.content) === "";
  const usualCaption = partner.data && duet ? t("Duet with @{username}", partner.data.user) : t("Watch this");

  /** The clip's own words or its sound stand as the caption, until one is written. */
  function describe({ words, track, earlierTrackId }: MadeClip) {
    const bySound = track && !duet ? t("Made to {track}", { track: track.label }) : usualCaption;
    const isDropped = earlierTrackId && earlierTrackId === values.trackId;
    fields.set({
      ...(isBlank && { content: excerpt(words.join(" ") || bySound, POST_LIMITS.textLength) }),
      ...(isDropped && { trackId: null, musicTrack: "" }),
      ...(track && { trackId: track.id, musicTrack: track.label }),
    });
  }

  if (partner.isLoading) return <Skeleton className="h-40 rounded-thumb" />;
  return (
    <>
      {postId && !duet && (
        <ErrorPanel
          message={partner.error ? reasonOf(partner.error) : t("That post isn't open to duets.")}
          onRetry={partner.error ? partner.refetch : undefined}
        />
      )}
      <ClipField
        key={search.toString()}
        label={t("Your video")}
        slotName={slotName}
        kinds={["video"]}
        opensCamera={!isSharing && Boolean(state?.isChosen || trackId || duet)}
        sound={trackId ? { trackId } : undefined}
        duet={duet}
        onMade={describe}
        onChange={onChange}
      />
      {hasFile && isBlank && (
        <Button
          variant="soft"
          small
          className="self-start"
          onClick={() => fields.set({ content: usualCaption })}
        >
          {t("Use “{caption}” as the caption", { caption: usualCaption })}
        </Button>
      )}
    </>
  );
}
