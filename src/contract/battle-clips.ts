import type { Battle, Entry } from "./api/battle-shapes.ts";

/** The clip for the round that is on, or nothing while the entry is sealed. */
export const clipOf = (battle: Battle, entry?: Entry) =>
  entry?.clips[battle.currentRound - 1] ?? entry?.clips[0];
