import { clsx } from "clsx";
import { useCallback } from "react";
import { t } from "../../../../contract/words.ts";
import type { Draft } from "../draft/model.ts";
import { frameFor } from "../draft/timeline.ts";
import { Frame } from "../parts/Frame.tsx";

interface ViewfinderProps {
  draft: Draft;
  stream?: MediaStream;
  /** A front camera shows as a mirror, as people expect. The recording is not mirrored. */
  isMirrored: boolean;
  time: number;
  isRolling: boolean;
}

/** Shows all that will be kept, and no more. */
export function Viewfinder({ draft, stream, isMirrored, time, isRolling }: ViewfinderProps) {
  const { duet } = draft;
  const showStream = useCallback(
    (video: HTMLVideoElement | null) => {
      if (video) video.srcObject = stream ?? null;
    },
    [stream],
  );
  const picture = (
    <video
      ref={showStream}
      aria-label={t("Viewfinder")}
      autoPlay
      muted
      playsInline
      disablePictureInPicture
      className={clsx(
        "absolute inset-0 size-full",
        duet ? "object-cover" : "portrait:object-top",
        isMirrored && "-scale-x-100",
      )}
    />
  );
  return duet ? <Frame size={frameFor(draft)} {...{ duet, time, isRolling, picture }} /> : picture;
}
