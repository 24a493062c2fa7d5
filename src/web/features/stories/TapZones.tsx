import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type MouseEvent, useRef } from "react";
import { t } from "../../../contract/words.ts";

/** A press that lasts longer than this is a pause, and not a tap. */
const TAP_MS = 300;

const ZONES = [
  { by: -1, label: t("Previous story"), icon: ChevronLeft, width: "w-1/3", side: "-left-16" },
  { by: 1, label: t("Next story"), icon: ChevronRight, width: "w-2/3", side: "-right-16" },
] as const;

interface TapZonesProps {
  isFirst: boolean;
  onStep(by: 1 | -1): void;
  onHold(isHeld: boolean): void;
}

/** Covers the story: tap a side to move, or hold anywhere to pause. Wide screens show an arrow beside each. */
export function TapZones({ isFirst, onStep, onHold }: TapZonesProps) {
  const pressedAt = useRef(0);
  // A click from the keyboard has no press before it.
  const wasHold = ({ detail, timeStamp }: MouseEvent) => detail > 0 && timeStamp - pressedAt.current > TAP_MS;

  return (
    <div className="absolute inset-0 flex touch-manipulation select-none">
      {ZONES.map(({ by, label, icon: Icon, width, side }) => {
        const isDeadEnd = isFirst && by === -1;
        return (
          <button
            key={by}
            type="button"
            aria-label={label}
            aria-disabled={isDeadEnd}
            className={clsx("group relative -outline-offset-2 sm:outline-none", width)}
            onPointerDown={({ timeStamp }) => {
              pressedAt.current = timeStamp;
              onHold(true);
            }}
            // The focus stays on the stage, where the space bar pauses.
            onMouseDown={(event) => event.preventDefault()}
            onPointerUp={() => onHold(false)}
            onPointerLeave={() => onHold(false)}
            onContextMenu={(event) => event.preventDefault()}
            onClick={(event) => wasHold(event) || onStep(by)}
          >
            <span
              className={clsx(
                "absolute top-1/2 hidden size-11 -translate-y-1/2 place-items-center rounded-full bg-surface text-lg transition group-hover:bg-line group-focus-visible:outline-2 sm:grid",
                side,
                isDeadEnd && "invisible",
              )}
            >
              <Icon />
            </span>
          </button>
        );
      })}
    </div>
  );
}
