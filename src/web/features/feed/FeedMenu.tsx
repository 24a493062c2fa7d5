import { RotateCw, Settings2 } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { IfOn } from "../../lib/features.tsx";
import { MOOD_FILTERS, MOOD_LABELS, useMoodFilter } from "../../lib/mood.ts";
import { PlaybackToggles } from "../../player/feed-playback.tsx";
import { Button } from "../../ui/Button.tsx";
import { Menu, MenuChoice, MenuItem, MenuSeparator } from "../../ui/Menu.tsx";

/** One menu, since a row of controls would push the first clip off a phone's screen. It names a mood that filters the feed. */
export function FeedMenu({ onRefresh }: { onRefresh(): void }) {
  const [mood, setMood] = useMoodFilter();
  const isFiltered = mood !== "all";
  const trigger = (
    <Button small variant={isFiltered ? "solid" : "soft"} data-tip={t("Feed options")} className="px-2.5!">
      <Settings2 className="text-base" />
      <span className="sr-only">{t("Feed options")}</span> {isFiltered && MOOD_LABELS[mood]}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={RotateCw} onSelect={onRefresh}>
        {t("Refresh the feed")}
      </MenuItem>
      <PlaybackToggles />
      <IfOn feature="moods">
        <MenuSeparator />
        <MenuChoice label={t("Mood")} value={mood} options={MOOD_FILTERS} onChange={setMood} />
      </IfOn>
    </Menu>
  );
}
