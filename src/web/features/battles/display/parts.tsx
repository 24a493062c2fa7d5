// What the scoreboard and the big screen both show.
import { clsx } from "clsx";
import { EyeOff } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart, type Side } from "../../../../contract/battles.ts";
import { plural } from "../../../lib/format.ts";
import { isDisconnected } from "../../../lib/push-socket.ts";
import { Badge } from "../../../ui/Badge.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { sharesOf } from "../parts/Split.tsx";
import { StatusBadge } from "../parts/StatusBadge.tsx";
import { isHidingSplit } from "../sides.ts";
import { resultOf, roundLabel, waitingText } from "../wording.ts";

/** The status, over the time left to vote or until the start. */
export function Clock({ battle, className }: { battle: Battle; className: string }) {
  const startsAt = isBeforeStart(battle.status) ? battle.startsAt : null;
  const until = battle.isActive ? battle.roundEndsAt : startsAt;
  return (
    <div className="flex shrink-0 flex-col items-center justify-center gap-1.5">
      {isDisconnected.use() ? <Badge>Reconnecting...</Badge> : <StatusBadge battle={battle} />}
      {until && <Countdown until={until} className={clsx("display", className)} />}
    </div>
  );
}

/** A side's rounds won in a battle of several, or else its share of the votes once that may be shown. */
export function Score({ battle, side, className }: { battle: Battle; side: Side; className: string }) {
  const entry = battle.entries.find((seated) => seated.side === side);
  const shares = sharesOf(battle);
  const look = clsx("display shrink-0", className);
  if (battle.totalRounds > 1 && battle.liveAt) {
    return (
      <p className={look}>
        {entry?.roundsWon} <span className="sr-only">rounds won</span>
      </p>
    );
  }
  if (shares) return <p className={look}>{shares[side]}%</p>;
  if (!isHidingSplit(battle)) return null;
  return (
    <p className={look}>
      <EyeOff role="img" aria-hidden={false} aria-label="Hidden" className="scale-75" />
    </p>
  );
}

/** One line on where the battle stands. */
export function captionOf(battle: Battle): string {
  const result = resultOf(battle);
  if (result) return `${result.headline}. ${result.detail}`;
  const hasRounds = battle.totalRounds > 1;
  const notes = [
    hasRounds && roundLabel(battle),
    plural(battle.totalVotes, "vote"),
    isHidingSplit(battle) && `Split hidden until ${hasRounds ? "the round" : "voting"} ends`,
  ];
  return waitingText(battle) ?? notes.filter(Boolean).join(" · ");
}

export const hasWon = (battle: Battle, side: Side) =>
  battle.entries.some((entry) => entry.side === side && entry.id === battle.winnerEntryId);
