// Whether a battle's clips play, and which of the two is heard.

import { Volume2, VolumeX } from "lucide-react";
import { useState } from "react";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { type Autoplay, useAutoplay } from "../../../ui/autoplay.tsx";
import { IconButton } from "../../../ui/Button.tsx";

export interface Playback extends Autoplay {
  audible: Side | null;
  /** Drawn for each viewer, so that neither entrant is always heard first. */
  heardFirst: Side;
  listenTo(side: Side | null): void;
}

export function usePlayback(): Playback {
  const autoplay = useAutoplay();
  const [audible, setAudible] = useState<Side | null>(null);
  const [heardFirst] = useState<Side>(() => (Math.random() < 0.5 ? "left" : "right"));
  function listenTo(side: Side | null) {
    setAudible(side);
    if (side) autoplay.setPlaying(true);
  }
  return { ...autoplay, audible, heardFirst, listenTo };
}

export function MuteButton({ playback: { audible, heardFirst, listenTo } }: { playback: Playback }) {
  return (
    <IconButton
      icon={audible ? Volume2 : VolumeX}
      label={audible ? t("Mute") : t("Unmute")}
      onClick={() => listenTo(audible ? null : heardFirst)}
    />
  );
}
