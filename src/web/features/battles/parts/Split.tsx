import { clsx } from "clsx";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { percentages, type Side } from "../../../../contract/battles.ts";
import { DECIDER_TEXTS, decidingScore } from "../../../../contract/score.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatNumber } from "../../../lib/format.ts";
import { rich } from "../../../lib/rich.tsx";
import { nameOf, shortNameOf } from "../names.ts";
import { entryOn, isHidingSplit, SIDE_LOOKS, shownSplit, winnerOf } from "../sides.ts";

/** Its size follows the font size. */
export function SideIcon({ side, className }: { side: Side; className?: string }) {
  const { icon: Icon, solid } = SIDE_LOOKS[side];
  return (
    <span
      className={clsx(
        "slant grid size-[1.9em] shrink-0 place-items-center rounded-[0.55em]",
        solid,
        className,
      )}
    >
      <Icon className="unslant fill-current" />
    </span>
  );
}

/** Each side's share of the votes that may be shown: null before the first, and while they are hidden. */
export function sharesOf(battle: Battle) {
  const split = shownSplit(battle);
  return split && split.left + split.right > 0 ? percentages(split) : null;
}

export function SplitBar({ battle, className }: { battle: Battle; className: string }) {
  const shares = sharesOf(battle);
  if (!shares) return <div className={clsx("rounded-sm bg-line", className)} />;
  return (
    <div
      role="img"
      aria-label={t("Heart {left}%, Fire {right}%", { left: shares.left, right: shares.right })}
      className={clsx("hatched overflow-hidden rounded-sm", className)}
    >
      <div
        className="slant -ms-2 box-content h-full border-r-3 border-back bg-heart ps-1.5 transition-[width] duration-500"
        style={{ width: `${shares.left}%` }}
      />
    </div>
  );
}

interface SplitLineProps {
  battle: Battle;
  /** Says "Heart" and "Fire" in place of the creators' names. */
  bySide?: boolean;
  /** Shown between the two sides. */
  children?: ReactNode;
}

/** Both shares with their names, over the bar. */
export function SplitLine({ battle, bySide, children }: SplitLineProps) {
  const shares = sharesOf(battle);

  function half(side: Side) {
    const look = SIDE_LOOKS[side];
    const entry = entryOn(battle, side);
    const name = entry ? shortNameOf(battle, entry) : t("Open spot");
    return (
      <div
        className={clsx("flex min-w-0 flex-1 items-center gap-1.5", side === "right" && "flex-row-reverse")}
      >
        <SideIcon side={side} className="text-xs" />
        {shares && <span className={clsx("display text-d1", look.text)}>{shares[side]}%</span>}
        {!shares && isHidingSplit(battle) && (
          <EyeOff role="img" aria-hidden={false} aria-label={t("Hidden")} className="text-muted" />
        )}
        <bdi className="truncate text-sm font-bold">{bySide ? look.name : name}</bdi>
      </div>
    );
  }

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <div className="flex items-center gap-2">
        {half("left")}
        {children && <p className="shrink-0 text-xs text-muted lg:text-sm">{children}</p>}
        {half("right")}
      </div>
      <SplitBar battle={battle} className="h-2" />
    </div>
  );
}

/** Shares of the votes mislead once something else has decided. */
export function doVotesCount(battle: Battle): boolean {
  return (decidingScore(battle)?.by ?? "votes") === "votes";
}

/** The split until there is an outcome, and then the winner with the score that decided it. */
export function Standing(props: SplitLineProps) {
  const { battle } = props;
  const score = decidingScore(battle);
  if (battle.cancelReason) return <p className="text-sm text-muted">{t("Cancelled, with no winner")}</p>;
  if (!score || battle.heldUntil) return <SplitLine {...props} />;
  const winner = winnerOf(battle);
  const counts = Object.values(score.split ?? {}).toSorted((a, b) => b - a);
  return (
    <p className="flex min-h-8 min-w-0 flex-wrap items-center gap-x-1.5 text-sm">
      {winner && <SideIcon side={winner.side} className="text-xs" />}
      <span className="flex min-w-0 gap-1 font-bold">
        {winner ? winnerText(battle, nameOf(battle, winner)) : t("Draw")}
      </span>
      <span className="text-muted">
        {counts.map(formatNumber).join("–")} {word(DECIDER_TEXTS[score.by])}
      </span>
    </p>
  );
}

function winnerText({ status }: Battle, name: string) {
  const values = { bdi: <bdi className="truncate" />, name };
  return status === "review"
    ? rich("<bdi>{name}</bdi> leads", values)
    : rich("<bdi>{name}</bdi> won", values);
}
