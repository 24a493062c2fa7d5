import type { ReactNode } from "react";
import type { Entry } from "../../../../contract/api/battle-shapes.ts";
import { ARENA_LOOKS } from "../../../../contract/arena-looks.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";

/** Stands in for a clip that can't be shown: a lock for a sealed entry, the arena's sticker for a free seat. */
export function SeatArt({ arena, entry, children }: { arena: ArenaId; entry?: Entry; children?: ReactNode }) {
  const look = ARENA_LOOKS[arena];
  return (
    <Pattern
      look={entry ? ARENA_LOOKS.other : look}
      className="flex size-full flex-col items-center justify-center gap-3 px-4 text-center"
    >
      <Sticker name={entry ? "locked" : look.sticker} className="w-[min(24cqw,42cqh)]" />
      {children}
    </Pattern>
  );
}
