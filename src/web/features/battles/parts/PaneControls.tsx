import { clsx } from "clsx";
import { Captions, Ellipsis, Play, Volume2, VolumeX } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { t } from "../../../../contract/words.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { useMe } from "../../accounts/index.ts";
import { LazyCaptionsDialog } from "../../media/index.ts";
import type { ReportTarget } from "../../moderation/index.ts";
import { ReportMenuItem } from "../../moderation/index.ts";
import type { Playback } from "../hearing/use-playback.ts";
import { nameOf } from "../names.ts";

interface PaneControlsProps {
  battle: Battle;
  entry: Entry;
  playback: Playback;
  /** Items for its menu. */
  children?: ReactNode;
}

/** What a tap on a side's picture does, and the buttons in its outer corner. */
export function PaneControls({ battle, entry, playback, children }: PaneControlsProps) {
  const name = nameOf(battle, entry);
  const isAudible = playback.audible === entry.side;
  const isMine = useMe()?.id === entry.userId;
  const clip = clipOf(battle, entry);
  const [isCaptioning, setCaptioning] = useState(false);
  const target: ReportTarget =
    entry.streamId && entry.clips.length === 0
      ? { kind: "stream", id: entry.streamId }
      : { kind: "entry", id: entry.id };
  function onTap() {
    if (!playback.hasSound) playback.setSound(true);
    else if (isAudible) playback.setPlaying(!playback.playing);
    else playback.listenTo(entry.side);
  }
  return (
    <>
      {/* The keyboard has the sound and pause buttons for this. */}
      <button
        type="button"
        aria-hidden
        tabIndex={-1}
        className="absolute inset-0 grid place-items-center outline-none"
        onClick={onTap}
      >
        {isAudible && !playback.playing && (
          <span className="grid size-18 animate-appear place-items-center rounded-full bg-ink/75 text-d2 text-white">
            <Play className="fill-current" />
          </span>
        )}
      </button>
      <div
        className={clsx(
          "absolute top-1.5 flex gap-2 lg:top-3 [@container(aspect-ratio>1.35)_and_(height<22rem)]:flex-col",
          entry.side === "left" ? "left-1.5 lg:left-3" : "right-1.5 flex-row-reverse lg:right-3",
        )}
      >
        <IconButton
          icon={isAudible ? Volume2 : VolumeX}
          label={t("Listen to {name}", { name })}
          aria-pressed={isAudible}
          variant={isAudible ? "solid" : "scrim"}
          small
          onClick={() => (isAudible ? playback.setSound(false) : playback.listenTo(entry.side))}
        />
        <Menu
          trigger={
            <IconButton
              icon={Ellipsis}
              label={t("More for {name}'s entry", { name })}
              variant="scrim"
              small
            />
          }
        >
          {children}
          {!isMine && <ReportMenuItem {...target} />}
          {isMine && clip?.status === "ready" && (
            <MenuItem icon={Captions} onSelect={() => setCaptioning(true)}>
              {t("Edit captions")}
            </MenuItem>
          )}
        </Menu>
        {isCaptioning && clip && (
          <LazyCaptionsDialog
            media={clip}
            isFrozen={battle.status === "live" || battle.status === "review"}
            onClose={() => setCaptioning(false)}
          />
        )}
      </div>
    </>
  );
}
