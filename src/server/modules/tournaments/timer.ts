// A performer's timer, in a match on stage or in a rehearsal.
import type { Night, NightCue } from "../../../contract/api/tournaments-night.ts";
import type { TimerColumns } from "./tables.ts";

export const NO_TIMER: TimerColumns = { timerSide: null, timerEndsAt: null };

/** A timer that is running for that performer runs on, so a cue that comes twice doesn't start it again. */
export function timerAfter(
  { timerSide, timerEndsAt }: TimerColumns,
  cue: NightCue["timer"],
  time: Date,
): TimerColumns {
  if (!cue) return NO_TIMER;
  if (timerSide === cue.side && timerEndsAt && timerEndsAt > time) return { timerSide, timerEndsAt };
  return { timerSide: cue.side, timerEndsAt: new Date(time.getTime() + cue.seconds * 1000) };
}

export const viewTimer = ({ timerSide: side, timerEndsAt }: TimerColumns): Night["timer"] =>
  side && timerEndsAt ? { side, endsAt: timerEndsAt.toISOString() } : null;
