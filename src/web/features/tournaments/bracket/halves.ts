// The shape of a knockout or a double bracket: its parts, and where each match's sides come from.
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { countRounds } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { matchesIn, type Round, type StageView } from "../stages/stage-view.ts";

export interface Column extends Round {
  /** How many matches it has room for. A pair of byes leaves a gap. */
  slots: number;
  matches: Match[];
}

export interface Half {
  key: "all" | "upper" | "lower" | "grand";
  columns: Column[];
}

export const HALF_NAMES: Record<Half["key"], { short: string; long: string }> = {
  all: { short: t("Rounds"), long: t("Rounds") },
  upper: { short: t("Upper"), long: t("Upper bracket") },
  lower: { short: t("Lower"), long: t("Lower bracket") },
  grand: { short: t("Finals"), long: t("Finals") },
};

/** Rounds that nobody plays in, such as a second grand final that isn't needed, are left out. */
function columnsOf(stage: StageView, part: Round["part"]): Column[] {
  const depth = countRounds(stage.size);
  const slotsAt = (index: number) => {
    if (part === "grand") return 1;
    return 2 ** (part === "lower" ? depth - 2 - Math.floor(index / 2) : depth - 1 - index);
  };
  return stage.rounds
    .filter((round) => round.part === part)
    .map((round, index) => ({
      ...round,
      slots: slotsAt(index),
      matches: matchesIn(stage, round.number).filter((match) => match.part !== "third"),
    }))
    .filter(({ matches }) => matches.length > 0);
}

export function halvesOf(stage: StageView): Half[] {
  if (stage.format !== "double") return [{ key: "all", columns: columnsOf(stage, null) }];
  return (["upper", "lower", "grand"] as const)
    .map((key) => ({ key, columns: columnsOf(stage, key) }))
    .filter(({ columns }) => columns.length > 0);
}

/** As trees, where the grand finals follow on from the upper half. */
export function treesOf(stage: StageView): Half[] {
  const halves = halvesOf(stage);
  const finals = halves.find(({ key }) => key === "grand")?.columns ?? [];
  return halves
    .filter(({ key }) => key !== "grand")
    .map(({ key, columns }) => ({ key, columns: key === "upper" ? [...columns, ...finals] : columns }));
}

function knockoutSource(players: number, number: number): string {
  if (players === 4) return t("Winner of semi-final {number}", { number });
  if (players === 8) return t("Winner of quarter-final {number}", { number });
  return t("Winner of round of {players}, match {number}", { players, number });
}

function doubleSource(rounds: Round[], { part, round, slot }: Match, side: number): string {
  const [upper = [], lower = []] = ["upper", "lower"].map((half) =>
    rounds.filter((each) => each.part === half),
  );
  const winnerOf = (from?: Round) => t("Winner of {round}", { round: from?.name ?? "" });
  const loserOf = (from?: Round) => t("Loser of {round}", { round: from?.name ?? "" });
  if (part === "grand") {
    if (side === 0) return winnerOf(upper.at(-1));
    return lower.length > 0 ? winnerOf(lower.at(-1)) : loserOf(upper.at(-1));
  }
  const own = part === "upper" ? upper : lower;
  const index = own.findIndex(({ number }) => number === round);
  // Every second round of the lower half takes in the upper half's latest losers.
  if (part === "lower" && index % 2 === 1)
    return side === 0 ? loserOf(upper[(index + 1) / 2]) : winnerOf(lower[index - 1]);
  const number = slot * 2 + side + 1;
  return index === 0
    ? t("Loser of {round}, match {number}", { round: upper[0]?.name ?? "", number })
    : t("Winner of {round}, match {number}", { round: own[index - 1]?.name ?? "", number });
}

/** What stands in for a side that has nobody: "Winner of semi-final 2", "Loser of Upper final". */
export function sourceOf({ stages }: Tournament, match: Match, side: number): string {
  const stage = stages[match.stage];
  if (!stage || match.decision === "bye") return side === 0 ? t("To be decided") : t("No opponent");
  if (match.part === "third") return t("Loser of semi-final {number}", { number: side + 1 });
  if (stage.format === "double") return doubleSource(stage.rounds, match, side);
  return knockoutSource(2 ** (countRounds(stage.size) - match.round + 2), match.slot * 2 + side + 1);
}
