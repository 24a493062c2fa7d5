// Both clips, whole and side by side, with what a judge needs: one sound at a time, and full screen.

import { clsx } from "clsx";
import { Maximize } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import { SIDES, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { urlOf } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { ClipPlayer, type PlayerHandle } from "../../../player/ClipPlayer.tsx";
import { PlaybackChoices } from "../../../player/PlaybackChoices.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { MenuItem } from "../../../ui/Menu.tsx";
import { SlashPair } from "../../../ui/SlashPair.tsx";
import { useWatchReport } from "../../media/index.ts";
import { entryOn, SIDE_LOOKS } from "../sides.ts";
import { usePlayTimer } from "../use-watching.ts";
import { NameTag } from "./NameTag.tsx";
import { PaneControls } from "./PaneControls.tsx";
import type { Playback } from "./playback.tsx";
import { SeatArt } from "./SeatArt.tsx";

const StreamPane = lazyNamed("StreamPane", () => import("../streamed/StreamPane.tsx"));

function absenceText({ outcome, cancelReason }: Battle, { ready, clips, removed }: Entry): string {
  if (removed || clips.some((clip) => clip.errorCode === "withheld")) return t("Removed by a moderator");
  if (outcome || cancelReason) return t("Never shown");
  if (ready) return t("Sealed until the start");
  return clips.some((clip) => clip.status === "failed") ? t("Clip failed") : t("Clip not ready");
}

interface PaneProps {
  battle: Battle;
  side: Side;
  playback: Playback;
  freeSeat?: ReactNode;
}

function Pane({ battle, side, playback, freeSeat }: PaneProps) {
  const player = useRef<PlayerHandle>(null);
  const entry = entryOn(battle, side);
  const noteProgress = useWatchReport(
    urlOf("POST /api/entries/:id/view", { params: { id: entry?.id ?? 0 } }),
    Boolean(entry && battle.liveAt) && playback.playing,
  );
  const clip = clipOf(battle, entry);
  const notePlaying = usePlayTimer(battle, entry);
  if (!entry) return <SeatArt battle={battle}>{freeSeat}</SeatArt>;

  const tag = (
    <NameTag entry={entry} isWinner={entry.id === battle.winnerEntryId && battle.outcome !== "walkover"} />
  );
  if (isDeleted(entry)) {
    return (
      <>
        <SeatArt battle={battle} entry={entry}>
          <Badge tone="scrim">{t("Clip deleted")}</Badge>
        </SeatArt>
        {tag}
      </>
    );
  }
  if (battle.streamed && !clip?.url && !entry.removed) {
    return (
      <>
        <StreamPane battle={battle} entry={entry} playback={playback} onProgress={notePlaying} />
        {tag}
      </>
    );
  }
  if (!clip?.url) {
    return (
      <>
        <SeatArt battle={battle} entry={entry}>
          <Badge tone="scrim">{absenceText(battle, entry)}</Badge>
        </SeatArt>
        {tag}
      </>
    );
  }

  const isAudible = playback.audible === side;
  function toggleSound() {
    // A performance is judged from its beginning.
    if (!isAudible) player.current?.restart();
    playback.listenTo(isAudible ? null : side);
  }
  function goFullScreen() {
    playback.listenTo(side);
    player.current?.enterFullScreen();
  }

  return (
    <>
      <ClipPlayer
        key={clip.id}
        ref={player}
        clip={clip}
        label={t("Clip by {name}", { name: entry.displayName })}
        playing={playback.playing}
        startsEarly
        muted={!isAudible}
        onProgress={(share) => {
          noteProgress(share);
          notePlaying();
        }}
        className={SIDE_LOOKS[side].clearOfSlash}
      />
      <PaneControls entry={entry} isAudible={isAudible} onToggleSound={toggleSound}>
        <MenuItem icon={Maximize} onSelect={goFullScreen}>
          {t("Full screen")}
        </MenuItem>
        <PlaybackChoices clip={clip} />
      </PaneControls>
      {tag}
    </>
  );
}

interface ClipPairProps extends Omit<PaneProps, "side"> {
  className: string;
}

function isLandscape(battle: Battle, side: Side): boolean {
  const clip = clipOf(battle, entryOn(battle, side));
  return Boolean(clip?.width && clip.height && clip.width > clip.height);
}

export function ClipPair({ className, ...pane }: ClipPairProps) {
  const areLandscape = SIDES.every((side) => isLandscape(pane.battle, side));
  return (
    <SlashPair
      className={clsx(
        "max-sm:[--max-lean:0.625rem] lg:[--slash-width:8px]",
        areLandscape && "landscape-pair",
        className,
      )}
      left={<Pane side="left" {...pane} />}
      right={<Pane side="right" {...pane} />}
    />
  );
}
