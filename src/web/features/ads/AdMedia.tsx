import { clsx } from "clsx";
import { Volume2, VolumeX } from "lucide-react";
import { useState } from "react";
import type { AdCreative } from "../../../contract/api/ads.ts";
import type { Media } from "../../../contract/api/media.ts";
import { t } from "../../../contract/words.ts";
import { useControls } from "../../lib/controls.ts";
import { CARD_VOLUME, ClipPlayer } from "../../player/ClipPlayer.tsx";
import { Photo } from "../../player/Photo.tsx";
import { PauseButton, useAutoplay } from "../../ui/autoplay.tsx";
import { IconButton } from "../../ui/Button.tsx";

interface Playback {
  /** Whether a video plays until the reader chooses otherwise. */
  autoplays?: boolean;
  /** Shows all of an upright picture too, as a reviewer needs. */
  whole?: boolean;
}

const isUpright = ({ width, height }: Media) => (height ?? 0) > (width ?? 0);

function AdClip({ clip, brand, autoplays = false, whole }: Playback & { clip: Media; brand: string }) {
  const { playing, setPlaying } = useAutoplay(autoplays);
  const [isMuted, setMuted] = useState(true);
  useControls({ silence: () => setMuted(true) });
  return (
    <div className="stage relative size-full">
      <ClipPlayer
        clip={clip}
        label={t("Ad for {brand}", { brand })}
        playing={playing}
        muted={isMuted}
        volume={CARD_VOLUME}
        crop={!whole && isUpright(clip)}
        onSoundRefused={() => setMuted(true)}
      />
      <div className="absolute right-1.5 bottom-1.5 flex gap-2">
        <PauseButton autoplay={{ playing, setPlaying }} variant="scrim" small />
        <IconButton
          icon={isMuted ? VolumeX : Volume2}
          label={isMuted ? t("Unmute") : t("Mute")}
          variant="scrim"
          small
          onClick={() => setMuted(!isMuted)}
        />
      </div>
    </div>
  );
}

export function AdMedia({
  ad: { media, brand },
  className,
  ...playback
}: Playback & { ad: AdCreative; className: string }) {
  if (!media) return null;
  return (
    <div
      className={clsx("aspect-[4/5] shrink-0 self-start overflow-hidden rounded-thumb bg-surface", className)}
    >
      {media.status !== "ready" && (
        <p className="grid size-full place-items-center p-2 text-center text-sm text-muted">
          {media.status === "failed" ? t("The file failed") : t("Processing…")}
        </p>
      )}
      {media.status === "ready" &&
        (media.kind === "video" ? (
          <AdClip clip={media} brand={brand} {...playback} />
        ) : (
          <Photo photo={media} sizes="20rem" />
        ))}
    </div>
  );
}
