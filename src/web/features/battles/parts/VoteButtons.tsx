import { clsx } from "clsx";
import { CircleCheck, LoaderCircle, Lock } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { handleOf } from "../../../../contract/accounts.ts";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { SIDES, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { Avatar } from "../../../ui/Person.tsx";
import { hasNamesake, nameOf } from "../names.ts";
import { entryOn, SIDE_LOOKS } from "../sides.ts";
import type { Voting } from "../use-voting.ts";

const LABELS: Record<Side, string> = { left: t("Vote Heart"), right: t("Vote Fire") };

/** A longer name takes two lines of smaller type. */
const LONG_NAME = 11;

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
  const entry = entryOn(battle, side);
  if (!entry) return null;
  const { icon: Icon, solid, text } = SIDE_LOOKS[side];
  const isPicked = voting.pick === side;
  const isDimmed = voting.state !== "open" && !isPicked;
  const isRight = side === "right";
  const needsHandle = hasNamesake(battle, entry);
  return (
    <button
      {...voteControl(voting, side)}
      aria-label={`${LABELS[side]}: ${nameOf(battle, entry)}`}
      className={clsx(
        "flex h-15 min-w-0 items-center gap-2 rounded-thumb px-2.5 outline-offset-4 transition aria-disabled:cursor-default",
        isRight ? "flex-row-reverse text-right" : "text-left",
        isDimmed ? ["bg-surface", text] : solid,
        isPicked && PICKED_RING,
        voting.state === "open" && "hover:brightness-110 active:scale-97",
        className,
      )}
    >
      <Avatar person={entry} size={40} className="ring-2 ring-white" />
      <span className="flex min-w-0 flex-1 flex-col font-extrabold leading-[1.15]">
        <span
          className={clsx(
            needsHandle ? "truncate" : "line-clamp-2 wrap-anywhere",
            !needsHandle && entry.displayName.length <= LONG_NAME && "text-lg",
          )}
        >
          <bdi>{entry.displayName}</bdi>
        </span>
        {needsHandle && <span className="truncate text-sm">{handleOf(entry)}</span>}
        <span
          className={clsx(
            "mt-0.5 flex items-center gap-1 whitespace-nowrap text-xs font-semibold",
            isRight && "flex-row-reverse",
          )}
        >
          {voting.state === "open" ? (
            <Icon className="fill-current" />
          ) : (
            <VoteMark voting={voting} side={side} />
          )}
          <span className="truncate">{LABELS[side]}</span>
        </span>
      </span>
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
