// The order of a hearing: one entry alone, then the other, then both, with the sound still taking turns.
import { otherSide, type Side } from "../../../../contract/battles.ts";

export interface Turn {
  /** Drawn for each viewer, so that neither entrant is always heard first. */
  first: Side;
  /** Whose sound it is. */
  side: Side;
  /** Whether it has a phone's frame to itself. */
  isAlone: boolean;
  /** Those that have played to their end. */
  heard: Side[];
}

export const drawSide = (): Side => (Math.random() < 0.5 ? "left" : "right");

export const firstTurn = (first: Side): Turn => ({ first, side: first, isAlone: true, heard: [] });

/** Whoever began with the second entry hears the first before seeing both. */
export function afterEnd(turn: Turn): Turn {
  const side = otherSide(turn.side);
  const heard = [...new Set([...turn.heard, turn.side])];
  return { ...turn, side, heard, isAlone: turn.isAlone && !heard.includes(side) };
}

/** A swipe through the three steps: 1 goes on, and -1 back. */
export function afterSwipe(turn: Turn, by: 1 | -1): Turn {
  const order = [turn.first, otherSide(turn.first)];
  const step = turn.isAlone ? order.indexOf(turn.side) : order.length;
  const side = order[Math.max(0, step + by)];
  return { ...turn, side: side ?? turn.side, isAlone: side !== undefined };
}
