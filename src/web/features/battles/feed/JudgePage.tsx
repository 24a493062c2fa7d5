// Full screen, the battles that wait for the reader's vote.
import { useInfiniteQuery } from "@tanstack/react-query";
import { ChevronDown, ChevronUp, X } from "lucide-react";
import { useRef, useState } from "react";
import { useSearchParams } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { useGoBack } from "../../../lib/go-back.ts";
import { idInPath } from "../../../lib/ids.ts";
import { pagedQuery } from "../../../lib/paged.ts";
import { useTitle } from "../../../lib/title.ts";
import { useFeedAutoplay } from "../../../player/feed-playback.tsx";
import { PauseButton } from "../../../ui/autoplay.tsx";
import { IconButton } from "../../../ui/Button.tsx";
import { FullScreen } from "../../../ui/FullScreen.tsx";
import { Reel, useReel } from "../../../ui/Reel.tsx";
import { useListening } from "../hearing/use-playback.ts";
import { MuteButton } from "../parts/MuteButton.tsx";
import { BattleScreen } from "./BattleScreen.tsx";
import { Ending } from "./Ending.tsx";

const PAGE_SIZE = 8;

export function JudgePage() {
  useTitle(t("Judge battles"));
  const [search] = useSearchParams();
  const after = idInPath(search.get("after"));
  const list = useInfiniteQuery({
    ...pagedQuery("GET /api/battles/feed", {}, { pageSize: PAGE_SIZE }),
    gcTime: 0,
  });

  // Signing in or reconnecting fetches the list again. What the reader has reached stays where it is.
  const [reached, setReached] = useState<Battle[]>([]);
  const isAhead = ({ id }: Battle) => id !== after && !reached.some((battle) => battle.id === id);
  const battles = [...reached, ...(list.data ?? []).filter(isAhead)];
  const reel = useReel(
    battles.length,
    () => list.hasNextPage && list.fetchNextPage({ cancelRefetch: false }),
  );
  const { index, move } = reel;
  if (battles[index] && reached.length <= index) setReached(battles.slice(0, index + 1));

  const stage = useRef<HTMLDivElement>(null);
  const listening = useListening(useFeedAutoplay());
  const close = useGoBack();
  function next(): string {
    move(1);
    return index + 1 < battles.length
      ? t("Next battle.")
      : t("No other live battle is waiting for your vote.");
  }
  useControls({ next }, stage);
  const keys = {
    ArrowDown: () => move(1),
    ArrowUp: () => move(-1),
    m: () => listening.setSound(!listening.hasSound),
    " ": () => listening.setPlaying(!listening.playing),
  };

  return (
    <>
      <h1 className="sr-only">{t("Judge battles")}</h1>
      <FullScreen
        ref={stage}
        title={t("Battles. Swipe, scroll or use the arrow keys to move on.")}
        keys={keys}
        onClose={close}
      >
        <div className="relative h-full w-full lg:max-w-[min(100%-10rem,110dvh)]">
          <div className="pointer-events-none absolute inset-x-(--gutter) top-1.5 z-20 flex gap-1 *:pointer-events-auto">
            <IconButton icon={X} label={t("Close")} className="me-auto" onClick={close} />
            {battles[index] && <PauseButton autoplay={listening} />}
            {battles[index] && <MuteButton playback={listening} />}
          </div>
          <Reel
            reel={reel}
            items={battles}
            screen={(battle, isCurrent) => (
              <BattleScreen
                listed={battle}
                isCurrent={isCurrent}
                isPassed={battle === battles[index - 1]}
                listening={listening}
                onNext={() => move(1)}
              />
            )}
            ending={<Ending list={list} seen={reached} />}
          />
          <div className="-translate-y-1/2 absolute top-1/2 left-full flex flex-col gap-3 max-lg:hidden">
            <IconButton icon={ChevronUp} label={t("Previous battle")} onClick={() => move(-1)} />
            <IconButton icon={ChevronDown} label={t("Skip this battle")} onClick={() => move(1)} />
          </div>
        </div>
      </FullScreen>
    </>
  );
}
