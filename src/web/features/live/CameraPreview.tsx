import { useEffect, useRef } from "react";
import { t } from "../../../contract/words.ts";

/** Your own picture, silent, and mirrored unless the camera faces away. */
export function CameraPreview({ media }: { media: MediaStream }) {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = media;
  }, [media]);
  const facesAway = media.getVideoTracks()[0]?.getSettings().facingMode === "environment";
  return (
    <video
      ref={video}
      aria-label={t("Your camera")}
      muted
      autoPlay
      playsInline
      className={`size-full object-contain ${facesAway ? "" : "-scale-x-100"}`}
    />
  );
}
