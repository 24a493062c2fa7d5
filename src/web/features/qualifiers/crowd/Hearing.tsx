// Two clips side by side, taking turns with the sound as a battle's do. On a phone each first fills the frame.

import { clsx } from "clsx";
import { Check, Volume2 } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { Pair, PairEntry } from "../../../../contract/api/qualifiers-pairs.ts";
import { otherSide, SIDES, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useIsDesktop } from "../../../lib/media-query.ts";
import { Button } from "../../../ui/Button.tsx";
import { SlashFrame } from "../../../ui/SlashPair.tsx";
import { afterEnd, firstTurn, type Listening } from "../../battles/index.ts";
import { useDeskKeys } from "../../desk/index.ts";
import { LETTERS, Pane } from "./Pane.tsx";

export const stayingSide = ({ entries, stayingUserId }: Pair) =>
  SIDES.find((_, index) => entries[index]?.userId === stayingUserId);

/** The site has drawn the order, so the left is heard first, unless the fan has heard it in their last pair. */
function openingTurn(pair: Pair) {
  const staying = stayingSide(pair);
  return staying ? { ...firstTurn(otherSide(staying)), heard: [staying] } : firstTurn("left");
}

interface HearingProps {
  pair: Pair;
  next?: PairEntry | null;
  listening: Listening;
}

export function Hearing({ pair, next, listening }: HearingProps) {
  const [latest, keep] = useState({ pairId: pair.id, turn: openingTurn(pair) });
  const turn = latest.pairId === pair.id ? latest.turn : openingTurn(pair);
  const setTurn = (changed: typeof turn) => keep({ pairId: pair.id, turn: changed });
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

  // In one list and keyed by entrant, so that a clip keeps its player, and what that has loaded, wherever it moves.
  const shared = { pairId: pair.id, listening };
  const panes = SIDES.map((side, index) => {
    const entry = pair.entries[index];
    return (
      entry && (
        <Pane
          key={entry.userId}
          {...{ ...shared, entry, side }}
          isAudible={audible === side}
          isLarge={large !== null}
          isHidden={large !== null && large !== side}
          onTap={() => (audible === side ? togglePlaying() : listenTo(side))}
          onEnded={() => setTurn(afterEnd(turn))}
        />
      )
    );
  });
  if (next)
    panes.push(
      <Pane key={next.userId} {...shared} entry={next} isLarge={listening.hasSound && !isDesktop} isHidden />,
    );
  const isWide = pair.entries.some(({ clip }) => (clip.width ?? 0) > (clip.height ?? 0));
  const places = { "--left-place": large === "left" ? 0 : -1, "--right-place": large === "right" ? 0 : 1 };
  return (
    <>
      <SlashFrame
        panes={panes}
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
      </SlashFrame>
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
