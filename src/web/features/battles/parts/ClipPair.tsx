// Both clips, whole and side by side. With sound they take turns, and on a phone each first fills the frame.
import { clsx } from "clsx";
import { Volume2 } from "lucide-react";
import type { CSSProperties } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../../contract/battle-clips.ts";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { Button } from "../../../ui/Button.tsx";
import { SlashPair } from "../../../ui/SlashPair.tsx";
import type { Playback } from "../hearing/use-playback.ts";
import { useSideSwipe } from "../hearing/use-side-swipe.ts";
import { Pane, type PaneProps } from "./Pane.tsx";

const Steps = lazyNamed("Steps", () => import("../hearing/Steps.tsx"));

export function hasLandscapeClip(battle: Battle): boolean {
  return battle.entries.some((entry) => {
    const clip = clipOf(battle, entry);
    return clip?.width && clip.height && clip.width > clip.height;
  });
}

/** In frame widths from the middle. The side that is heard second waits on the right. */
function placeOf(side: Side, { large, first }: Playback): number {
  if (side === large) return 0;
  return side === first ? -1 : 1;
}

export function ClipPair({ className, ...pane }: Omit<PaneProps, "side"> & { className: string }) {
  const { battle, playback } = pane;
  const { large, hasSound, takesTurns } = playback;
  const swiping = useSideSwipe(playback.swipe);
  const places = { "--left-place": placeOf("left", playback), "--right-place": placeOf("right", playback) };
  return (
    <SlashPair
      {...(hasSound && takesTurns && swiping)}
      style={large ? (places as CSSProperties) : undefined}
      className={clsx(
        "max-sm:[--max-lean:0.625rem] lg:[--slash-width:8px]",
        hasSound && "touch-pan-y touch-pinch-zoom",
        large ? "one-at-a-time" : hasLandscapeClip(battle) && "landscape-pair",
        className,
      )}
      left={<Pane side="left" {...pane} />}
      right={<Pane side="right" {...pane} />}
    >
      {takesTurns && !hasSound && (
        <Button
          small
          className="-translate-x-1/2 absolute! top-1.5 left-1/2 gap-1.5! px-3! shadow-floating lg:top-3"
          onClick={() => playback.setSound(true)}
        >
          <Volume2 /> {t("Hear both")}
        </Button>
      )}
      {large && <Steps battle={battle} playback={playback} />}
    </SlashPair>
  );
}
