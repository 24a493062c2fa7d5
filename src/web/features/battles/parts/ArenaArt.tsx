import { clsx } from "clsx";
import { ARENA_LOOKS, type ArenaLook } from "../../../../contract/arena-looks.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";

interface ArenaArtProps {
  arena: ArenaId;
  /** Parts of the arena's look to replace. */
  changes?: Partial<ArenaLook>;
  /** It needs a size from here. */
  className: string;
}

/** An arena's stickers on its pattern. */
export function ArenaArt({ arena, changes, className }: ArenaArtProps) {
  const look = { ...ARENA_LOOKS[arena], ...changes };
  return (
    <Pattern
      look={look}
      className={clsx("relative grid place-items-center overflow-hidden [container-type:size]", className)}
    >
      <Sticker
        name={look.accents[0]}
        bare
        className="absolute top-[14%] left-[max(7%,50%-70cqh)] w-[19cqmin] [@container(aspect-ratio>1.8)]:top-[60%]"
      />
      <Sticker name={look.sticker} className="w-[74cqmin]" />
      <Sticker
        name={look.accents[1]}
        bare
        className="absolute right-[max(6%,50%-70cqh)] bottom-[24%] w-[19cqmin]"
      />
    </Pattern>
  );
}
