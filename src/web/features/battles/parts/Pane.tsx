// One side of a pair: its clip or stream, or why there is none.
import { clsx } from "clsx";
import { Maximize } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../../contract/api/media.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { givesCrown, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { ClipPlayer, type PlayerHandle } from "../../../player/ClipPlayer.tsx";
import { savesData } from "../../../player/preferences.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { MenuItem } from "../../../ui/Menu.tsx";
import { useWatchReport } from "../../media/index.ts";
import type { Playback } from "../hearing/use-playback.ts";
import { nameOf } from "../names.ts";
import { entryOn, SIDE_LOOKS, winnerOf } from "../sides.ts";
import { usePlayTimer } from "../use-watching.ts";
import { NameTag } from "./NameTag.tsx";
import { PaneControls } from "./PaneControls.tsx";
import { SeatArt } from "./SeatArt.tsx";

const StreamPane = lazyNamed("StreamPane", () => import("../streamed/StreamPane.tsx"));
const SeekBar = lazyNamed("SeekBar", () => import("../../../player/SeekBar.tsx"));
const PlaybackChoices = lazyNamed("PlaybackChoices", () => import("../../../player/PlaybackChoices.tsx"));

/** Between a side's buttons and the slash. */
const SEEK_BAR_PLACES = { left: "right-6 left-25", right: "right-25 left-[calc(2*var(--lean)+0.75rem)]" };

function absenceText({ outcome, cancelReason }: Battle, { ready, clips, removed }: Entry): string {
  if (removed || clips.some((clip) => clip.errorCode === "withheld")) return t("Removed by a moderator");
  if (outcome || cancelReason) return t("Never shown");
  if (ready) return t("Sealed until the start");
  return clips.some((clip) => clip.status === "failed") ? t("Clip failed") : t("Clip not ready");
}

export interface PaneProps {
  battle: Battle;
  side: Side;
  playback: Playback;
  freeSeat?: ReactNode;
  /** In a feed, which knows what is on screen and has the next pair ready. */
  inFeed?: boolean;
  /** The reader has swiped past it. */
  isPassed?: boolean;
}

function ClipPane({
  battle,
  entry,
  clip,
  playback,
  inFeed,
  isPassed,
}: PaneProps & { entry: Entry; clip: Media }) {
  const { side } = entry;
  const { large, hasSound } = playback;
  const player = useRef<PlayerHandle>(null);
  const isAudible = playback.audible === side;
  const playing = playback.playing && (!large || large === side);
  const noteProgress = useWatchReport(
    urlOf("POST /api/entries/:id/view", { params: { id: entry.id } }),
    Boolean(battle.liveAt) && playback.playing,
  );
  const notePlaying = usePlayTimer(battle, entry);
  const isSaving = savesData.use();

  useLayoutEffect(() => {
    if (hasSound) player.current?.allowSound();
  }, [hasSound]);
  useLayoutEffect(() => {
    // A performance is judged from its beginning.
    if (isAudible) player.current?.seek(0);
  }, [isAudible]);

  function goFullScreen() {
    playback.listenTo(side);
    player.current?.enterFullScreen();
  }
  function endTurn() {
    // The other clip is out of sight in full screen, so this one goes round again.
    if (!player.current?.isFullScreen()) return playback.endTurn();
    player.current.replay();
  }

  return (
    <>
      <ClipPlayer
        ref={player}
        clip={clip}
        label={t("Clip by {name}", { name: nameOf(battle, entry) })}
        playing={playing}
        isOnScreen={inFeed}
        isLarge={large !== null}
        loadsAhead={hasSound || (inFeed && !isSaving)}
        isUnloaded={isPassed}
        startsEarly
        muted={!isAudible}
        onProgress={(share) => {
          noteProgress(share);
          notePlaying();
        }}
        onEnded={isAudible && playback.takesTurns ? endTurn : undefined}
        onSoundRefused={() => playback.setSound(false)}
        className={large ? "pb-8" : clsx("captions-above-name", SIDE_LOOKS[side].clearOfSlash)}
      />
      <PaneControls battle={battle} entry={entry} playback={playback}>
        <MenuItem icon={Maximize} onSelect={goFullScreen}>
          {t("Full screen")}
        </MenuItem>
        <PlaybackChoices clip={clip} />
      </PaneControls>
      {isAudible && clip.durationSeconds && (
        <SeekBar
          player={player}
          duration={clip.durationSeconds}
          className={clsx(
            "absolute px-3.5",
            large
              ? "inset-x-0 bottom-0 bg-ink"
              : ["top-3 h-9 rounded-full bg-ink/75 max-lg:hidden @max-2xl:hidden", SEEK_BAR_PLACES[side]],
          )}
        />
      )}
    </>
  );
}

function Picture(props: PaneProps & { entry: Entry }) {
  const { battle, entry, playback } = props;
  const clip = clipOf(battle, entry);
  const isGone = isDeleted(entry);
  if (clip?.url && !isGone) return <ClipPane key={clip.id} {...props} clip={clip} />;
  if (battle.streamed && !entry.removed && !isGone)
    return <StreamPane battle={battle} entry={entry} playback={playback} />;
  return (
    <SeatArt battle={battle} entry={entry}>
      {!battle.onStage && (
        <Badge tone="scrim">{isGone ? t("Clip deleted") : absenceText(battle, entry)}</Badge>
      )}
    </SeatArt>
  );
}

export function Pane(props: PaneProps) {
  const { battle, side, playback, freeSeat } = props;
  const entry = entryOn(battle, side);
  if (!entry) return <SeatArt battle={battle}>{freeSeat}</SeatArt>;
  return (
    <div inert={playback.large !== null && playback.large !== side} className="size-full">
      <Picture {...props} entry={entry} />
      {!playback.large && (
        <NameTag
          entry={entry}
          clip={clipOf(battle, entry)}
          isWinner={entry.id === winnerOf(battle)?.id && givesCrown(battle)}
        />
      )}
    </div>
  );
}
