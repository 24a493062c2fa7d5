import type { ReactNode } from "react";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { PLAIN_LOOK } from "../../../../contract/arena-looks.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";
import { useArena } from "../../arenas/index.ts";

function stickerFor({ streamed, onStage }: Battle, entry: Entry): string {
  if (isDeleted(entry)) return "balloon";
  if (onStage) return "microphone";
  return streamed ? "movie-camera" : "locked";
}

/** Stands in for a clip that can't be shown: a sticker that says why, or for a free seat the arena's. */
export function SeatArt({
  battle,
  entry,
  children,
}: {
  battle: Battle;
  entry?: Entry;
  children?: ReactNode;
}) {
  const arena = useArena(battle.arena);
  const look = arena.look;
  return (
    <Pattern
      look={entry ? PLAIN_LOOK : look}
      className="flex size-full flex-col items-center justify-center gap-3 px-4 text-center"
    >
      <Sticker name={entry ? stickerFor(battle, entry) : look.sticker} className="w-[min(24cqw,42cqh)]" />
      {children}
    </Pattern>
  );
}
