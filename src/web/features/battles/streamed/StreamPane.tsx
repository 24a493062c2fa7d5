import { useEffect, useEffectEvent } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { LivePlayer } from "../../../player/live/LivePlayer.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { useMe } from "../../accounts/index.ts";
import { GoLiveButton } from "../../live/index.ts";
import type { Playback } from "../hearing/use-playback.ts";
import { nameOf } from "../names.ts";
import { PaneControls } from "../parts/PaneControls.tsx";
import { SeatArt } from "../parts/SeatArt.tsx";
import { SIDE_LOOKS } from "../sides.ts";
import { usePlayTimer } from "../use-watching.ts";

/** A stream has no end at which to pass the sound on. */
const TURN_MS = 30_000;

function Absence({ battle, entry }: { battle: Battle; entry: Entry }) {
  if (isBeforeStart(battle.status)) return t("Not on air yet");
  if (battle.isActive && entry.graceEndsAt) {
    return (
      <span role="timer">
        {rich("Off air. Forfeits in <clock></clock>", {
          clock: <Countdown until={entry.graceEndsAt} className="tabular-nums" />,
        })}
      </span>
    );
  }
  return battle.liveAt ? t("No recording yet") : t("Never shown");
}

interface StreamPaneProps {
  battle: Battle;
  entry: Entry;
  playback: Playback;
}

/** One side of a streamed battle, until its recording takes over. */
export function StreamPane({ battle, entry, playback }: StreamPaneProps) {
  const isMine = useMe()?.id === entry.userId;
  const notePlaying = usePlayTimer(battle, entry);
  const isAudible = playback.audible === entry.side;
  const isInSight = !playback.large || playback.large === entry.side;
  const hasTurn = isAudible && playback.takesTurns && playback.playing;
  const endTurn = useEffectEvent(playback.endTurn);
  useEffect(() => {
    if (!hasTurn) return;
    const timer = setTimeout(endTurn, TURN_MS);
    return () => clearTimeout(timer);
  }, [hasTurn]);

  if (!entry.streamId || !entry.ready) {
    return (
      <SeatArt battle={battle} entry={entry}>
        <Badge tone="scrim">
          <Absence battle={battle} entry={entry} />
        </Badge>
        {isMine && (isBeforeStart(battle.status) || battle.isActive) && (
          <GoLiveButton battleId={battle.id} className="shadow-floating" />
        )}
      </SeatArt>
    );
  }

  return (
    <>
      <LivePlayer
        key={entry.streamId}
        streamId={entry.streamId}
        label={t("{name}, live", { name: nameOf(battle, entry) })}
        playing={playback.playing}
        muted={!isAudible}
        onProgress={isInSight ? notePlaying : undefined}
        onSoundRefused={() => playback.setSound(false)}
        className={SIDE_LOOKS[entry.side].clearOfSlash}
      />
      {!isMine && <PaneControls battle={battle} entry={entry} playback={playback} />}
    </>
  );
}
