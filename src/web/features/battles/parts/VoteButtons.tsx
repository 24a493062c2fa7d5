import { clsx } from "clsx";
import { CircleCheck, LoaderCircle, Lock } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { SIDES, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { entryOn, SIDE_LOOKS } from "../sides.ts";
import { THEMES } from "../themes.ts";
import type { Voting } from "../use-voting.ts";

const LABELS: Record<Side, string> = { left: t("Vote Heart"), right: t("Vote Fire") };

export const PICKED_RING = "ring-2 ring-fore ring-offset-2 ring-offset-back";

/** The props of any button that casts a vote. A locked one stays focusable, so focus isn't lost on voting. */
export function voteControl(
  voting: Voting,
  side: Side,
): ComponentProps<"button"> & { "data-ballot"?: string } {
  return {
    type: "button",
    "aria-disabled": voting.state !== "open",
    "aria-pressed": voting.pick === side,
    "data-ballot": voting.earlyBallot(side),
    onClick: () => voting.vote(side),
  };
}

export function VoteMark({ voting, side }: { voting: Voting; side: Side }): ReactNode {
  if (voting.state === "open") return null;
  if (voting.pick !== side) return <Lock />;
  return voting.state === "sending" ? <LoaderCircle className="animate-spin" /> : <CircleCheck />;
}

interface VoteButtonProps {
  battle: Battle;
  voting: Voting;
  side: Side;
  className?: string;
}

export function VoteButton({ battle, voting, side, className }: VoteButtonProps) {
  const { icon: Icon, solid, text } = SIDE_LOOKS[side];
  const name = entryOn(battle, side)?.displayName ?? "";
  const isPicked = voting.pick === side;
  const isDimmed = voting.state !== "open" && !isPicked;
  // Pages without the Heart and Fire bar vote by name.
  const label = THEMES[battle.arena].hasBottomBar
    ? LABELS[side]
    : t("Vote {name}", { name: name.split(" ")[0] ?? name });
  return (
    <button
      {...voteControl(voting, side)}
      aria-label={`${label}: ${name}`}
      className={clsx(
        "flex h-13 min-w-0 items-center justify-center gap-1.5 rounded-thumb px-1 sm:gap-2 sm:px-3 text-lg font-extrabold outline-offset-4 transition aria-disabled:cursor-default lg:text-[1.125rem]",
        side === "right" && "flex-row-reverse",
        isDimmed ? ["bg-surface", text] : solid,
        isPicked && PICKED_RING,
        voting.state === "open" && "hover:brightness-110 active:scale-97",
        className,
      )}
    >
      <Icon className="fill-current" />
      <span className="truncate">{label}</span>
      <VoteMark voting={voting} side={side} />
    </button>
  );
}

/** Both buttons. While the choice is open they meet in the slash. */
export function VoteButtons({ battle, voting }: { battle: Battle; voting: Voting }) {
  const isOpen = voting.state === "open";
  return (
    <div className={clsx("grid grid-cols-2", !isOpen && "gap-2.5")}>
      {SIDES.map((side) => (
        <VoteButton
          key={side}
          battle={battle}
          voting={voting}
          side={side}
          className={clsx(isOpen && SIDE_LOOKS[side].slashed)}
        />
      ))}
    </div>
  );
}
