import type { ReactNode } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { ARENA_LOOKS } from "../../../../contract/arena-looks.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";

/** Stands in for a clip that can't be shown: a lock or a camera for a taken seat, else the arena's sticker. */
export function SeatArt({
  battle,
  entry,
  children,
}: {
  battle: Battle;
  entry?: Entry;
  children?: ReactNode;
}) {
  const look = ARENA_LOOKS[battle.arena];
  const taken = battle.streamed ? "movie-camera" : "locked";
  return (
    <Pattern
      look={entry ? ARENA_LOOKS.other : look}
      className="flex size-full flex-col items-center justify-center gap-3 px-4 text-center"
    >
      <Sticker name={entry ? taken : look.sticker} className="w-[min(24cqw,42cqh)]" />
      {children}
    </Pattern>
  );
}
