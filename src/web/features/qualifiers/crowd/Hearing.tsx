// Two clips side by side, taking turns with the sound as a battle's do. On a phone each first fills the frame.
import { clsx } from "clsx";
import { Check, Play, Volume2 } from "lucide-react";
import { type CSSProperties, useLayoutEffect, useRef, useState } from "react";
import type { Pair } from "../../../../contract/api/qualifiers-pairs.ts";
import { otherSide, SIDES, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useIsDesktop } from "../../../lib/media-query.ts";
import { ClipPlayer, type PlayerHandle } from "../../../player/ClipPlayer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { SlashPair } from "../../../ui/SlashPair.tsx";
import { afterEnd, firstTurn, type Listening, SIDE_LOOKS } from "../../battles/index.ts";
import { useDeskKeys } from "../../desk/index.ts";
import { ReportButton } from "../../moderation/index.ts";

/** Letters in place of names, so that the clip is judged and not who made it. */
export const LETTERS: Record<Side, string> = { left: t("A"), right: t("B") };

interface PaneProps {
  entry: Pair["entries"][number];
  side: Side;
  listening: Listening;
  isAudible: boolean;
  large: Side | null;
  onTap(): void;
  onEnded(): void;
}

function Pane({ entry, side, listening, isAudible, large, onTap, onEnded }: PaneProps) {
  const player = useRef<PlayerHandle>(null);
  const { hasSound, playing } = listening;
  useLayoutEffect(() => {
    if (hasSound) player.current?.allowSound();
  }, [hasSound]);
  useLayoutEffect(() => {
    if (isAudible) player.current?.seek(0);
  }, [isAudible]);
  const isHidden = large !== null && large !== side;
  return (
    <div inert={isHidden} className="size-full">
      <ClipPlayer
        ref={player}
        clip={entry.clip}
        label={t("Clip {letter}", { letter: LETTERS[side] })}
        playing={playing && !isHidden}
        isOnScreen
        isLarge={large !== null}
        loadsAhead
        showsProgress={isAudible}
        muted={!isAudible}
        onEnded={isAudible ? onEnded : undefined}
        onSoundRefused={() => listening.setSound(false)}
        className={large ? undefined : SIDE_LOOKS[side].clearOfSlash}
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
      <div className={clsx("absolute top-2 rounded-full bg-back", side === "left" ? "left-2" : "right-2")}>
        <ReportButton
          small
          kind="qualifier_entry"
          id={entry.entryId}
          authorId={entry.userId}
          label={t("Report clip {letter}", { letter: LETTERS[side] })}
        />
      </div>
    </div>
  );
}

export const stayingSide = ({ entries, stayingUserId }: Pair) =>
  SIDES.find((_, index) => entries[index]?.userId === stayingUserId);

/** The site has drawn the order, so the left is heard first, unless the fan has heard it in their last pair. */
export function Hearing({ pair, listening }: { pair: Pair; listening: Listening }) {
  const [turn, setTurn] = useState(() => {
    const staying = stayingSide(pair);
    return staying ? { ...firstTurn(otherSide(staying)), heard: [staying] } : firstTurn("left");
  });
  const isDesktop = useIsDesktop();
  const audible = listening.hasSound ? turn.side : null;
  const large = turn.isAlone && !isDesktop ? audible : null;
  const togglePlaying = () => listening.setPlaying(!listening.playing);
  function listenTo(side: Side): void {
    setTurn({ ...turn, side, isAlone: true });
    listening.setSound(true);
  }
  const toggleSound = (side: Side) => (audible === side ? listening.setSound(false) : listenTo(side));
  useDeskKeys({ " ": togglePlaying, 1: () => toggleSound("left"), 2: () => toggleSound("right") });

  const [left, right] = SIDES.map((side, index) => {
    const entry = pair.entries[index];
    return (
      entry && (
        <Pane
          key={side}
          {...{ entry, side, listening, large }}
          isAudible={audible === side}
          onTap={() => (audible === side ? togglePlaying() : listenTo(side))}
          onEnded={() => setTurn(afterEnd(turn))}
        />
      )
    );
  });
  const isWide = pair.entries.some(({ clip }) => (clip.width ?? 0) > (clip.height ?? 0));
  const places = { "--left-place": large === "left" ? 0 : -1, "--right-place": large === "right" ? 0 : 1 };
  return (
    <>
      <SlashPair
        {...{ left, right }}
        style={large ? (places as CSSProperties) : undefined}
        className={clsx(
          "h-[calc(100dvh-23.75rem)] min-h-56 rounded-thumb max-sm:[--max-lean:0.625rem] lg:h-[calc(100dvh-25.75rem)]",
          large ? "one-at-a-time" : isWide && "landscape-pair",
        )}
      >
        {large && (
          <div className="absolute inset-x-0 bottom-0 flex h-15 items-center justify-between px-3.5 font-extrabold text-white">
            {t("Clip {letter}", { letter: LETTERS[large] })}
            <Button small variant="scrim" onClick={() => setTurn({ ...turn, isAlone: false })}>
              {t("Both")}
            </Button>
          </div>
        )}
      </SlashPair>
      <div className="grid grid-cols-2 gap-2">
        {SIDES.map((side) => (
          <Button
            small
            key={side}
            variant={audible === side ? "solid" : "soft"}
            aria-pressed={audible === side}
            onClick={() => toggleSound(side)}
          >
            {turn.heard.includes(side) ? <Check /> : <Volume2 />}{" "}
            {t("Hear {letter}", { letter: LETTERS[side] })}
          </Button>
        ))}
      </div>
    </>
  );
}
