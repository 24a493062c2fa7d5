// The stage. On a phone it fills the screen and holds the voting too; on a wide screen scores flank the clips.

import { clsx } from "clsx";
import { Eye, Flame, Medal, Share2, ThumbsUp, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { SIDES, type Side } from "../../../contract/battles.ts";
import { formatCredits } from "../../../contract/credits.ts";
import { winnersCredits } from "../../../contract/stakes.ts";
import { t } from "../../../contract/words.ts";
import { useArena } from "../../features/arenas/index.ts";
import type { Voting } from "../../features/battles/index.ts";
import {
  AfterVote,
  ClipPair,
  entryOn,
  MuteButton,
  type Playback,
  resultOf,
  roundLabel,
  StageVoting,
  StatusBadge,
  statusText,
} from "../../features/battles/index.ts";
import { ShareMenu } from "../../features/messages/index.ts";
import { formatCompact, formatNumber } from "../../lib/format.ts";
import { useIsDesktop } from "../../lib/media-query.ts";
import { battlePath, tournamentPath } from "../../lib/paths.ts";
import { rich } from "../../lib/rich.tsx";
import { PauseButton } from "../../ui/autoplay.tsx";
import { IconButton, iconButtonClass } from "../../ui/Button.tsx";
import { OnDesktop, OnPhone } from "../../ui/ByWidth.tsx";
import { StageCountdown } from "../../ui/Time.tsx";
import { FloatingEmoji, type Reactions } from "./reactions.tsx";
import { SideScore } from "./SideScore.tsx";

const REACTION_BUTTONS = {
  left: {
    type: "like",
    icon: ThumbsUp,
    label: t("React with a thumbs-up"),
  },
  right: {
    type: "fire",
    icon: Flame,
    label: t("React with fire"),
  },
} as const;

const LONG_TITLE = 30;

/** Colourless and labelled, since a side's colour means a vote. */
function ReactionButton({ side, reactions }: { side: Side; reactions: Reactions }) {
  const { type, icon: Icon, label } = REACTION_BUTTONS[side];
  return (
    <button
      type="button"
      aria-label={label}
      data-tip={t("A reaction isn't a vote")}
      onClick={() => reactions.react(side, type)}
      className="group flex min-w-11 shrink-0 flex-col items-center gap-0.5 rounded-thumb text-xs text-muted hover:text-fore"
    >
      <span className="grid size-8 place-items-center rounded-full border border-line text-base transition group-active:scale-90 lg:size-12 lg:text-xl">
        <Icon />
      </span>
      {t("React")}
    </button>
  );
}

function Status({ battle }: { battle: Battle }) {
  const formatCount = useIsDesktop() ? formatNumber : formatCompact;
  const deadline = battle.roundEndsAt ?? (battle.outcome || battle.cancelReason ? null : battle.startsAt);
  return (
    <div className="pointer-events-auto flex min-w-0 items-center gap-x-2.5 gap-y-3 lg:max-w-40 lg:flex-wrap">
      <StatusBadge battle={battle} />
      <div className="flex min-w-0 flex-wrap items-center gap-x-2.5 lg:contents">
        <p className="flex items-center gap-1.5 font-bold tabular-nums">
          <Eye />{" "}
          {rich("{viewers} <unseen>watching</unseen>", {
            viewers: formatCount(battle.liveViewers),
            unseen: <span className="sr-only" />,
          })}
        </p>
        {deadline && (
          <p className="flex items-center gap-1 whitespace-nowrap lg:w-full">
            <Timer className="max-lg:hidden" /> <StageCountdown until={deadline} className="lg:text-d2" />
          </p>
        )}
      </div>
      {battle.isActive && battle.totalRounds > 1 && (
        <p className="-mt-2 font-bold text-muted max-lg:hidden">{roundLabel(battle)}</p>
      )}
    </div>
  );
}

function Tagline({ battle }: { battle: Battle }) {
  const arena = useArena(battle.arena);
  const isDesktop = useIsDesktop();
  const result = resultOf(battle);
  const prize = winnersCredits(battle);
  const facts = [statusText(battle, arena), prize > 0 && formatCredits(prize)].filter(Boolean).join(" · ");
  if (!isDesktop) return facts;
  if (!result) return <bdi>{battle.description || facts}</bdi>;
  return (
    <>
      <strong className="text-fore">{result.headline}.</strong> {result.detail}
    </>
  );
}

interface HeroProps {
  battle: Battle;
  voting: Voting;
  playback: Playback;
  reactions: Reactions;
  /** Shown in an empty seat. */
  freeSeat: ReactNode;
}

export function Hero({ battle, voting, playback, reactions, freeSeat }: HeroProps) {
  const hasClips = battle.entries.some((entry) => entry.mediaUrl || entry.streamId);
  const isBacking = voting.state === "voted" && battle.isActive;
  const isLong = battle.title.length > LONG_TITLE;
  const [leftScore, rightScore] = SIDES.map((side) => {
    const entry = entryOn(battle, side);
    return (
      <OnDesktop key={side}>
        {/* The padding keeps it below the status and the clock. */}
        <div className="w-40 shrink-0 self-center-safe pt-20 xl:w-46">
          {entry && <SideScore battle={battle} entry={entry} voting={voting} />}
        </div>
      </OnDesktop>
    );
  });

  return (
    <section aria-label={t("Stage")} className="stage battle-stage">
      <div className="relative mx-auto flex h-full max-w-[90rem] flex-col">
        <div className="pointer-events-none z-10 flex h-13 shrink-0 items-center justify-between gap-2 px-(--gutter) lg:absolute lg:inset-x-0 lg:top-6 lg:h-auto lg:items-start">
          <Status battle={battle} />
          <div className="pointer-events-auto flex gap-1 lg:*:size-10 xl:gap-2">
            {battle.tournamentId && (
              <Link
                to={tournamentPath({ id: battle.tournamentId })}
                aria-label={t("Tournament bracket")}
                data-tip={t("Tournament bracket")}
                className={iconButtonClass({ className: "max-sm:hidden" })}
              >
                <Medal />
              </Link>
            )}
            <ShareMenu
              trigger={<IconButton icon={Share2} label={t("Share this battle")} />}
              attachment={{ kind: "battle", id: battle.id }}
              title={battle.title}
              path={battlePath(battle)}
            />
            {hasClips && <PauseButton autoplay={playback} />}
            {hasClips && <MuteButton playback={playback} />}
          </div>
        </div>

        <div className="flex min-h-0 flex-1 gap-4 lg:px-(--gutter) lg:pt-6">
          {leftScore}
          <ClipPair
            battle={battle}
            playback={playback}
            freeSeat={freeSeat}
            className="min-w-0 flex-1 lg:rounded-hero"
          />
          {rightScore}
        </div>

        <div
          className={clsx(
            "flex shrink-0 items-center justify-between gap-2 px-(--gutter) py-2.5 lg:gap-8",
            isBacking ? "lg:min-h-36 lg:py-4" : "lg:h-36",
            playback.large && "sr-only *:[button]:hidden",
          )}
        >
          <ReactionButton side="left" reactions={reactions} />
          <div className="min-w-0 flex-1 text-center">
            <h1
              dir="auto"
              className={clsx(
                "display -my-[0.15em] line-clamp-3 px-1 py-[0.15em] wrap-anywhere",
                isLong ? "text-lg" : "text-d1",
                isBacking
                  ? "lg:mb-2 lg:line-clamp-1 lg:text-d2"
                  : ["lg:line-clamp-2", isLong ? "lg:text-[2.5rem]" : "lg:text-d3 xl:text-d4"],
              )}
            >
              {battle.title}
            </h1>
            <p
              className={clsx(
                "truncate text-sm text-muted lg:mt-1 lg:text-[1.0625rem]",
                isBacking && "lg:hidden",
              )}
            >
              <Tagline battle={battle} />
            </p>
            <OnDesktop>
              <AfterVote battle={battle} voting={voting} />
            </OnDesktop>
          </div>
          <ReactionButton side="right" reactions={reactions} />
        </div>

        <OnPhone>{!playback.large && <StageVoting battle={battle} voting={voting} />}</OnPhone>
        <FloatingEmoji battle={battle} floaters={reactions.floaters} />
      </div>
    </section>
  );
}
