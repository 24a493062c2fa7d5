import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { AudioPlayer } from "../../player/AudioPlayer.tsx";
import { Captions } from "../../player/Captions.tsx";
import { Photo } from "../../player/Photo.tsx";
import { SmallVideo } from "../../player/SmallVideo.tsx";

export function Preview({ media }: { media: Media }) {
  if (media.kind === "audio") return <AudioPlayer sound={media} />;
  return (
    <div className="h-48 overflow-hidden rounded-badge bg-ink">
      {media.kind === "image" ? (
        <Photo photo={media} sizes="24rem" />
      ) : (
        <SmallVideo
          key={media.posterUrl}
          clip={media}
          poster={media.posterUrl ?? undefined}
          aria-label={t("Preview")}
          controls
          preload="none"
          className="size-full"
        >
          <Captions clip={media} />
        </SmallVideo>
      )}
    </div>
  );
}
