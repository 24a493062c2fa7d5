// One clip of a pair, or the next rival's, which loads out of sight.

import { clsx } from "clsx";
import { Play } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { PairEntry } from "../../../../contract/api/qualifiers-pairs.ts";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { ClipPlayer, type PlayerHandle } from "../../../player/ClipPlayer.tsx";
import { OneTakeBadge } from "../../../player/OneTakeBadge.tsx";
import { type Listening, SIDE_LOOKS } from "../../battles/index.ts";
import { ReportButton } from "../../moderation/index.ts";

/** Letters in place of names, so that the clip is judged and not who made it. */
export const LETTERS: Record<Side, string> = { left: t("A"), right: t("B") };

interface PaneProps {
  entry: PairEntry;
  pairId: number;
  /** None while it waits for the next pair. */
  side?: Side;
  listening: Listening;
  isAudible?: boolean;
  isLarge: boolean;
  isHidden: boolean;
  onTap?(): void;
  onEnded?(): void;
}

export function Pane({
  entry,
  pairId,
  side,
  listening,
  isAudible,
  isLarge,
  isHidden,
  onTap,
  onEnded,
}: PaneProps) {
  const player = useRef<PlayerHandle>(null);
  const { hasSound, playing } = listening;
  useLayoutEffect(() => {
    if (hasSound) player.current?.allowSound();
  }, [hasSound]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each pair is heard from the start
  useLayoutEffect(() => {
    if (isAudible) player.current?.seek(0);
  }, [isAudible, pairId]);
  // It waits at the size that it will have, which decides the file that is fetched.
  const waiting = ["invisible absolute inset-y-0 left-0", isLarge ? "w-full" : "w-1/2"];
  return (
    <div inert={isHidden} className={clsx(side ? "slash-pane" : waiting)}>
      <ClipPlayer
        ref={player}
        clip={entry.clip}
        label={side ? t("Clip {letter}", { letter: LETTERS[side] }) : t("Next clip")}
        playing={playing && !isHidden}
        isOnScreen
        isLarge={isLarge}
        loadsAhead
        showsProgress={isAudible}
        muted={!isAudible}
        onEnded={isAudible ? onEnded : undefined}
        onSoundRefused={() => listening.setSound(false)}
        className={side && !isLarge ? SIDE_LOOKS[side].clearOfSlash : undefined}
      />
      {/* The keyboard has the buttons below, and Space. */}
      <button
        type="button"
        aria-hidden
        tabIndex={-1}
        className="absolute inset-0 grid place-items-center outline-none"
        onClick={onTap}
      >
        {isAudible && !playing && (
          <Play className="size-18 rounded-full bg-ink/75 fill-current p-5 text-white" />
        )}
      </button>
      {side && (
        <OneTakeBadge
          clip={entry.clip}
          className={clsx("absolute top-13", side === "left" ? "left-2" : "right-2")}
        />
      )}
      {side && (
        <div className={clsx("absolute top-2 rounded-full bg-back", side === "left" ? "left-2" : "right-2")}>
          <ReportButton
            small
            kind="qualifier_entry"
            id={entry.entryId}
            authorId={entry.userId}
            label={t("Report clip {letter}", { letter: LETTERS[side] })}
          />
        </div>
      )}
    </div>
  );
}
