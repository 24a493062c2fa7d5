import { Volume2, VolumeX } from "lucide-react";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import type { Listening } from "../hearing/use-playback.ts";

export function MuteButton({ playback: { hasSound, setSound } }: { playback: Listening }) {
  return (
    <IconButton
      icon={hasSound ? Volume2 : VolumeX}
      label={hasSound ? t("Mute") : t("Unmute")}
      onClick={() => setSound(!hasSound)}
    />
  );
}
