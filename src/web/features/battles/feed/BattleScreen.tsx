import { clsx } from "clsx";
import { MessageCircle } from "lucide-react";
import { useRef } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { formatCompact } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { buttonClass } from "../../../ui/Button.tsx";
import { StageCountdown } from "../../../ui/Time.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { soundControl, useProposeVote } from "../controls.ts";
import { type Listening, usePlayback } from "../hearing/use-playback.ts";
import { ClipPair } from "../parts/ClipPair.tsx";
import { StageVoting } from "../parts/StageVoting.tsx";
import { StatusBadge } from "../parts/StatusBadge.tsx";
import { useLiveBattle } from "../queries.ts";
import { useVoting } from "../use-voting.ts";
import { statusText } from "../wording.ts";

interface BattleScreenProps {
  listed: Battle;
  isCurrent: boolean;
  isPassed: boolean;
  listening: Listening;
  onNext(): void;
}

/** One battle in the feed. Its neighbours are mounted too, still and silent, and the next has its clips ready. */
export function BattleScreen({ listed, isCurrent, isPassed, listening, onNext }: BattleScreenProps) {
  const arenaOf = useArenaOf();
  const battle = useLiveBattle(listed.id, listed, isCurrent).data ?? listed;
  const playback = usePlayback(battle, { ...listening, playing: listening.playing && isCurrent }, !isCurrent);
  const voting = useVoting(battle);
  const screen = useRef<HTMLElement>(null);
  useControls({ proposeVote: useProposeVote(battle, voting), setMuted: soundControl(playback) }, screen);

  return (
    <article
      ref={screen}
      inert={!isCurrent}
      aria-label={battle.title}
      className="battle-screen flex h-full flex-col pb-[env(safe-area-inset-bottom)] [contain:strict]"
    >
      <div className="flex h-14 shrink-0 items-center gap-2.5 ps-[calc(var(--gutter)+3.5rem)] pe-28">
        {playback.large ? (
          <p className="display truncate py-0.5 pe-1 text-d1">
            <bdi>{battle.title}</bdi>
          </p>
        ) : (
          <>
            <StatusBadge battle={battle} />
            {battle.roundEndsAt && <StageCountdown until={battle.roundEndsAt} />}
          </>
        )}
      </div>
      <div className="min-h-0 flex-1 lg:px-(--gutter)">
        <ClipPair
          battle={battle}
          playback={playback}
          inFeed
          isPassed={isPassed}
          className="h-full lg:rounded-hero"
        />
      </div>
      <div className={clsx(playback.large && "hidden")}>
        <div className="flex items-center gap-3 px-(--gutter) py-3">
          <div className="min-w-0 flex-1">
            <h2 className="display truncate py-0.5 pe-1 text-d1 lg:text-d2">
              <bdi>{battle.title}</bdi>
            </h2>
            <p className="truncate text-sm text-muted">
              {arenaOf(battle.arena).name} · {statusText(battle, arenaOf(battle.arena))}
            </p>
          </div>
          <Link
            to={battlePath(battle)}
            data-tip={t("Comments and details")}
            className={buttonClass({ variant: "soft", small: true })}
          >
            <MessageCircle /> {formatCompact(battle.comments)}
            <span className="sr-only">{t("Comments and details")}</span>
          </Link>
        </div>
        <StageVoting battle={battle} voting={voting} isShown={isCurrent && !playback.large} onNext={onNext} />
      </div>
    </article>
  );
}
