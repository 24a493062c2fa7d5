import { clsx } from "clsx";
import { Music } from "lucide-react";
import type { Track } from "../../../contract/api/music.ts";

/** `className` gives its size and corners. */
export function Cover({ track: { thumbnail }, className }: { track: Track; className: string }) {
  return (
    <span className={clsx("stage grid shrink-0 place-items-center overflow-hidden", className)}>
      {thumbnail ? (
        <img src={thumbnail} alt="" loading="lazy" className="size-full min-h-0 object-cover" />
      ) : (
        <Music className="size-2/5!" />
      )}
    </span>
  );
}
