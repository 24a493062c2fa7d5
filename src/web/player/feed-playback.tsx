// How the reader likes feeds and the viewer to play. This browser remembers.
import { Settings2, Volume2, VolumeX } from "lucide-react";
import { t } from "../../contract/words.ts";
import { useReducedMotion } from "../lib/media-query.ts";
import { createSavedStore } from "../lib/store.ts";
import { IconButton } from "../ui/Button.tsx";
import { Menu, MenuToggle } from "../ui/Menu.tsx";
import { savesData } from "./preferences.ts";

export const isFeedMuted = createSavedStore("feed-muted", true);

/** Null until the reader has chosen. */
export const autoplayChoice = createSavedStore<boolean | null>("feed-autoplay", null);

export function useFeedAutoplay(): boolean {
  const reducedMotion = useReducedMotion();
  return autoplayChoice.use() ?? !reducedMotion;
}

export function SoundButton({ small }: { small?: boolean }) {
  const isMuted = isFeedMuted.use();
  return (
    <IconButton
      icon={isMuted ? VolumeX : Volume2}
      label={isMuted ? t("Unmute") : t("Mute")}
      variant="scrim"
      small={small}
      onClick={() => isFeedMuted.set(!isMuted)}
    />
  );
}

export function PlaybackToggles() {
  return (
    <>
      <MenuToggle checked={useFeedAutoplay()} onChange={autoplayChoice.set}>
        {t("Autoplay")}
      </MenuToggle>
      <MenuToggle checked={savesData.use()} onChange={savesData.set}>
        {t("Data saver")}
      </MenuToggle>
    </>
  );
}

export function FeedSettings() {
  return (
    <Menu trigger={<IconButton icon={Settings2} label={t("Playback settings")} variant="scrim" small />}>
      <PlaybackToggles />
    </Menu>
  );
}
