// What the night's views share.
import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night, StagedMatch } from "../../../../contract/api/tournaments-night.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { useSecondsUntil } from "../../../lib/site-clock.ts";
import { Countdown } from "../../../ui/Time.tsx";
import { Followed, nameOn, SIDE_LOOKS } from "../../battles/index.ts";
import { standInBattle } from "./stand-in.ts";

const RESULT_MS = 20_000;

/** The match for a screen to show. A result stays a while, and then gives way to the bracket. */
export function useShownMatch({ current, winner, status }: Night) {
  const decidedId = current?.decision ? current.battleId : null;
  const [passedId, pass] = useState<number | null>(null);
  useEffect(() => {
    if (!decidedId) return;
    const timer = setTimeout(pass, RESULT_MS, decidedId);
    return () => clearTimeout(timer);
  }, [decidedId]);
  return winner || status === "cancelled" || current?.battleId === passedId ? null : current;
}

interface StagedProps {
  night: Night;
  match: StagedMatch;
  isQuiet?: boolean;
  children(battle: Battle): ReactNode;
}

/** A match's battle kept live or, in a rehearsal, its stand-in. */
export function Staged({ night, match, isQuiet, children }: StagedProps) {
  if (night.rehearsal) return children(standInBattle(night, night.rehearsal));
  return (
    <Followed id={match.battleId} isQuiet={isQuiet}>
      {children}
    </Followed>
  );
}

/** The performer's timer. Once voting has opened there is none, though the night may not have said so yet. */
export const timerOf = ({ timer }: Night, { status }: Battle) => (isBeforeStart(status) ? timer : null);

interface TimerProps {
  battle: Battle;
  timer: NonNullable<Night["timer"]>;
  className: string;
}

export function PerformerTimer({ battle, timer: { side, endsAt }, className }: TimerProps) {
  const isOver = useSecondsUntil(endsAt) === 0;
  return (
    <span className={clsx("display flex items-center justify-center gap-[0.35em]", className)}>
      <bdi className={clsx("truncate px-1 text-[max(0.4em,1rem)]", SIDE_LOOKS[side].text)}>
        {nameOn(battle, side)}
      </bdi>
      {isOver ? t("Time!") : <Countdown until={endsAt} className="tabular-nums" />}
    </span>
  );
}
