import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { rich } from "../../../lib/rich.tsx";
import { LivePlayer } from "../../../player/live/LivePlayer.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { useMe } from "../../accounts/index.ts";
import { GoLiveButton } from "../../live/index.ts";
import { PaneControls } from "../parts/PaneControls.tsx";
import type { Playback } from "../parts/playback.tsx";
import { SeatArt } from "../parts/SeatArt.tsx";
import { SIDE_LOOKS } from "../sides.ts";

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
  onProgress(): void;
}

/** One side of a streamed battle, until its recording takes over. */
export function StreamPane({ battle, entry, playback, onProgress }: StreamPaneProps) {
  const isMine = useMe()?.id === entry.userId;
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

  // An entrant who heard their own stream would feed it back into their microphone.
  const isAudible = playback.audible === entry.side && !isMine;
  return (
    <>
      <LivePlayer
        key={entry.streamId}
        streamId={entry.streamId}
        label={t("{name}, live", { name: entry.displayName })}
        playing={playback.playing}
        muted={!isAudible}
        onProgress={onProgress}
        className={SIDE_LOOKS[entry.side].clearOfSlash}
      />
      {!isMine && (
        <PaneControls
          entry={entry}
          isAudible={isAudible}
          onToggleSound={() => playback.listenTo(isAudible ? null : entry.side)}
        />
      )}
    </>
  );
}
