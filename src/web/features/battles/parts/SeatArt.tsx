import { clsx } from "clsx";
import type { ReactNode } from "react";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { PLAIN_LOOK } from "../../../../contract/arena-looks.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";
import { ArenaPicture, useArena } from "../../arenas/index.ts";

function stickerFor({ streamed, onStage }: Battle, entry: Entry): string {
  if (isDeleted(entry)) return "balloon";
  if (onStage) return "microphone";
  return streamed ? "movie-camera" : "locked";
}

/** Stands in for a clip that can't be shown: a sticker that says why, or for a free seat the arena's art. */
export function SeatArt({
  battle,
  entry,
  children,
}: {
  battle: Battle;
  entry?: Entry;
  children?: ReactNode;
}) {
  const { look, imageUrl } = useArena(battle.arena);
  const picture = !entry && imageUrl;
  return (
    <Pattern
      look={entry ? PLAIN_LOOK : look}
      className="relative isolate flex size-full flex-col items-center justify-center gap-3 px-4 text-center"
    >
      {picture && <ArenaPicture url={picture} />}
      {/* Over a picture its place is kept, so that a button stays clear of the VS mark. */}
      <Sticker
        name={entry ? stickerFor(battle, entry) : look.sticker}
        className={clsx("w-[min(24cqw,42cqh)]", picture && "invisible")}
      />
      {children}
    </Pattern>
  );
}
