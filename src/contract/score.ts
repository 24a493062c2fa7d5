// The score that decided a battle, which is not always its votes.
import type { Battle } from "./api/battle-shapes.ts";
import { leader, type Split } from "./battles.ts";
import { panelSplit, splitOfPicks } from "./verdict.ts";
import { type Message, msg } from "./words.ts";

export const DECIDERS = ["judges", "rounds", "votes", "forfeit", "disqualification", "walkover"] as const;
export type Decider = (typeof DECIDERS)[number];

export interface Score {
  by: Decider;
  /** Null where nothing was counted. */
  split: Split | null;
}

/** The panel's score so far as it is shown. */
export function panelScore({ rounds, judges, entries, crowdIsJudge }: Battle): Split {
  const picks = splitOfPicks(judges, entries);
  return crowdIsJudge
    ? panelSplit(
        rounds.flatMap(({ ended, split }) => (ended && split) || []),
        picks,
        true,
      )
    : picks;
}

/** Null until there is an outcome. The order is that of `decideVerdict`. */
export function decidingScore(battle: Battle): Score | null {
  const { outcome, entries, totalRounds } = battle;
  if (!outcome) return null;
  if (entries.some(({ disqualified }) => disqualified)) return { by: "disqualification", split: null };
  if (outcome === "forfeit" || outcome === "walkover") return { by: outcome, split: null };
  const splitOf = (field: "votes" | "roundsWon"): Split => ({
    left: entries.find(({ side }) => side === "left")?.[field] ?? 0,
    right: entries.find(({ side }) => side === "right")?.[field] ?? 0,
  });
  const picks = panelScore(battle);
  if (leader(picks)) return { by: "judges", split: picks };
  if (totalRounds > 1 && leader(splitOf("roundsWon"))) return { by: "rounds", split: splitOf("roundsWon") };
  return { by: "votes", split: splitOf("votes") };
}

export const DECIDER_TEXTS: Record<Decider, Message> = {
  judges: msg("on judges' picks"),
  rounds: msg("on rounds"),
  votes: msg("on votes"),
  forfeit: msg("by forfeit"),
  disqualification: msg("by disqualification"),
  walkover: msg("by walkover"),
};
