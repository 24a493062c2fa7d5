import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { AudioPlayer } from "../../player/AudioPlayer.tsx";
import { Captions } from "../../player/Captions.tsx";
import { Photo } from "../../player/Photo.tsx";

export function Preview({ media }: { media: Media }) {
  if (media.kind === "audio") return <AudioPlayer sound={media} />;
  return (
    <div className="h-48 overflow-hidden rounded-badge bg-ink">
      {media.kind === "image" ? (
        <Photo photo={media} sizes="24rem" />
      ) : (
        // biome-ignore lint/a11y/useMediaCaption: `Captions` is its track
        <video
          key={media.posterUrl}
          src={media.renditions[0]?.url ?? media.url ?? undefined}
          poster={media.posterUrl ?? undefined}
          aria-label={t("Preview")}
          controls
          playsInline
          preload="none"
          className="size-full"
        >
          <Captions clip={media} />
        </video>
      )}
    </div>
  );
}
