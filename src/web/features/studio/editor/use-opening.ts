import { useEffect, useEffectEvent } from "react";
import type { Project } from "../draft/project.ts";
import { findUpload } from "../draft/uploads.ts";
import { readCaptions } from "./finish.ts";
import { forgetThumbnails } from "./thumbnails.ts";

/** An iPhone's silent switch mutes Web Audio, except in a session for playback. The camera can't start in one. */
function setAudioSession(type: "playback" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

/** What the editor does as it opens and closes. */
export function useOpening(project: Project, play: () => void): void {
  const autoplay = useEffectEvent(() => {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    // After a reload, a browser makes no sound until it is tapped.
    if (navigator.userActivation?.hasBeenActive && !isCalm) play();
  });

  useEffect(() => {
    setAudioSession("playback");
    autoplay();
    // If this fails, it is done again before the clip is made.
    findUpload(project.get().heldId)
      .then((held) => readCaptions(project, held))
      .catch(() => {});
    return () => {
      setAudioSession("auto");
      forgetThumbnails();
    };
  }, [project]);
}
