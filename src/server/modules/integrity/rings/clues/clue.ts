import type { Evidence } from "../../../../../contract/integrity.ts";
import type { Crowd, Group } from "../crowd.ts";

/** Something that a group has in common. */
export interface Clue extends Omit<Evidence, "voters" | "isDecisive"> {
  /** Minus the natural logarithm of its chance among separate people, so that independent ones add up. */
  surprise: number;
  /** Those whom it is about. */
  members: Group;
  /** Of a rhythm: whether it is steadier than people keep. */
  isExact?: boolean;
}

/** A group, with its accounts in order of joining. */
export interface Suspects {
  crowd: Crowd;
  group: Group;
  accounts: Group;
  /** Without all but the first on each family's tablet, since those share its browser and take turns. */
  households: Group;
  /** The most of them who are on one network, or on neighbouring ones. */
  place: Group;
  /** Those from whose voting the group is a stretch, or else the group. */
  within: Group;
}

/** Chernoff's bound for `count` or more of `total`, where each has this chance. */
export function binomialSurprise(count: number, total: number, chance: number): number {
  const share = count / total;
  if (!(share > chance)) return 0;
  const rest = share < 1 ? (total - count) * Math.log((1 - share) / (1 - chance)) : 0;
  return count * Math.log(share / chance) + rest;
}

/** The same, for a count of rare things. */
export const poissonSurprise = (count: number, expected: number) =>
  count > expected ? count * Math.log(count / expected) - (count - expected) : 0;

export const strongest = (clues: (Clue | null)[]) =>
  clues.reduce((best, clue) => (clue && clue.surprise > (best?.surprise ?? 0) ? clue : best), null);
