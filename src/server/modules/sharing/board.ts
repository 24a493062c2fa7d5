// A stage of a tournament as lines of text, which an embed and a picture both show.
import { entrantHandle, handleOf } from "../../../contract/accounts.ts";
import type { Stage, Standing } from "../../../contract/api/tournament-stages.ts";
import type { Match, Tournament } from "../../../contract/api/tournaments.ts";
import { groupBy } from "../../../contract/group-by.ts";
import { isThrough, nameFormats, nameGroup } from "../../../contract/stages.ts";
import { msg, t } from "../../../contract/words.ts";
import { notFound } from "../../platform/errors.ts";

/** Longer rounds and rankings are left to the tournament's own page. */
const BOARD_LIMITS = { matchesInRound: 16, linesInTable: 64 };

export interface Line {
  place?: number;
  name: string;
  /** For when a picture's fonts lack the name's letters. */
  handle: string;
  figure: string;
  /** It won its match, or is above the cut. */
  isAhead: boolean;
}

export interface MatchBox {
  lines: Line[];
  battleId: number | null;
  isLive: boolean;
}

/** It has either rounds or tables. */
export interface Board {
  title: string;
  summary: string;
  rounds: { title: string; matches: MatchBox[] }[];
  /** Each match feeds the one beside it in the next round. */
  isTree: boolean;
  tables: { title: string; lines: Line[] }[];
}

function naming({ entrants }: Tournament, userId: number | null, otherwise = "") {
  const user = entrants.find((entrant) => entrant.user.id === userId)?.user;
  return user ? { name: user.displayName, handle: handleOf(user) } : { name: otherwise, handle: otherwise };
}

function boxOf(tournament: Tournament, match: Match): MatchBox {
  const lines = match.sides.map((userId, side) => ({
    ...naming(tournament, userId, match.decision === "bye" && match.userIds.length > 0 ? t("Bye") : ""),
    figure: String(match.score[side] ?? ""),
    isAhead: userId !== null && userId === match.winnerUserId,
  }));
  return { lines, battleId: match.battleId, isLive: match.battleStatus === "live" };
}

function roundsOf(tournament: Tournament, index: number): Board["rounds"] {
  const matches = tournament.matches.filter(({ stage }) => stage === index);
  matches.sort((a, b) => a.round - b.round || a.slot - b.slot);
  return [...groupBy(matches, ({ name }) => name)]
    .filter(([, inRound]) => inRound.length <= BOARD_LIMITS.matchesInRound)
    .map(([title, inRound]) => ({ title, matches: inRound.map((match) => boxOf(tournament, match)) }));
}

function tablesOf(
  tournament: Tournament,
  { format, standings, advance = 1 }: Stage,
  next?: Stage,
): Board["tables"] {
  const lineOf = ({ userId, place, groupPlace, record }: Standing): Line => ({
    place: groupPlace ?? place,
    ...naming(tournament, userId),
    figure: String(record?.points ?? ""),
    isAhead: isThrough({ userId, place }, advance, next),
  });
  return [...groupBy(standings, ({ group }) => group ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([group, rows]) => ({
      title: format === "groups" ? t("Group {letter}", { letter: nameGroup(group) }) : nameFormats([format]),
      lines: rows.slice(0, BOARD_LIMITS.linesInTable).map(lineOf),
    }));
}

/** Until a stage has something to show. Names would give away a sealed or blind qualifier's field. */
function entrantsOf(tournament: Tournament): Board["tables"] {
  const lines = tournament.entrants
    .filter(({ state }) => state === "entered" && tournament.formats[0] !== "qualifier")
    .slice(0, BOARD_LIMITS.linesInTable)
    .map(({ user }) => ({ ...naming(tournament, user.id), figure: "", isAhead: false }));
  return lines.length > 0 ? [{ title: t("Entrants"), lines }] : [];
}

function summaryOf({ status, winner, entrants, entered, size, formats }: Tournament, arena: string): string {
  if (winner) {
    const crewName = entrants.find(({ user }) => user.id === winner.id)?.crewName;
    return t("{name} is the champion.", { name: entrantHandle(winner, crewName) });
  }
  if (status === "cancelled") return t("This tournament ended with no champion.");
  const facts = { arena, formats: nameFormats(formats), entered, size };
  return status === "open"
    ? t(
        "Entries are open, and {entered, number} of {size, number} places are taken. {arena}: {formats}.",
        facts,
      )
    : t("{entered, number} entrants, one champion. {arena}: {formats}.", facts);
}

/** `tournament` must be as a guest sees it. `stageNumber` counts from 1. */
export function boardOf(tournament: Tournament, arenaName: string, stageNumber?: number): Board {
  const { title, stages, matches } = tournament;
  const hasBegun = ({ standings }: Stage, index: number) =>
    standings.length > 0 || matches.some(({ stage }) => stage === index && stages[index]?.field.length);
  const index = stageNumber ? stageNumber - 1 : Math.max(0, stages.findLastIndex(hasBegun));
  const stage = stages[index];
  if (!stage) throw notFound(msg("This tournament has no such stage."));

  const board = {
    title,
    summary: summaryOf(tournament, arenaName),
    rounds: [],
    tables: [],
    isTree: stage.format === "knockout",
  };
  if (!hasBegun(stage, index)) return { ...board, tables: index === 0 ? entrantsOf(tournament) : [] };
  return stage.format === "knockout" || stage.format === "double"
    ? { ...board, rounds: roundsOf(tournament, index) }
    : { ...board, tables: tablesOf(tournament, stage, stages[index + 1]) };
}
