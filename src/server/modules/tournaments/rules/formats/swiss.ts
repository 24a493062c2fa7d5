// Swiss: each round pairs those with like points, as a matching of least cost.
import blossom from "edmonds-blossom-fixed";
import { roundsOf } from "../../../../../contract/stages.ts";
import type { Format, Pairing, Play, Sides } from "./format.ts";
import { type Row, rankTable } from "./table.ts";

/** Each outweighs all of the smaller costs in a round of 128, and their sum stays an exact integer. */
const COSTS = { rematch: 1e12, pointSquared: 1e6 };
/** How many matchings the search for a round that spares later rematches may try. */
const LOOK_AHEAD = 200;

/** Each meeting in both directions. A bye is a meeting with nobody. */
type Met = ReadonlySet<string>;
const withMeetings = (met: Met, round: Sides[]): Met =>
  new Set([...met, ...round.flatMap(([a, b]) => [`${a}:${b}`, `${b}:${a}`])]);
const countRepeats = (met: Met, round: Sides[]) => round.filter(([a, b]) => met.has(`${a}:${b}`)).length;

/** Among those level on points the top half meets the bottom half. Otherwise the nearest in the table meet. */
function cheapestMatching(table: Row[], met: Met): Sides[] {
  const edges = table.flatMap((a, i) => {
    const level = table.filter(({ record }) => record.points === a.record.points).length;
    return table.slice(i + 1).map((b, between): [number, number, number] => {
      const gap = a.record.points - b.record.points;
      const distance = gap === 0 ? (between + 1 - Math.floor(level / 2)) ** 2 : between;
      const cost =
        Number(met.has(`${a.userId}:${b.userId}`)) * COSTS.rematch + gap ** 2 * COSTS.pointSquared + distance;
      return [i, i + 1 + between, 2 * COSTS.rematch - cost];
    });
  });
  const mates = blossom(edges, true);
  return table.flatMap(({ userId }, i): Sides[] => {
    const mate = mates[i] ?? -1;
    return mate > i ? [[userId, table[mate]?.userId ?? null]] : [];
  });
}

/** Ways to pair a round, best first: for each taker of the bye from the lowest up, then with one pair forbidden. */
function* candidates(table: Row[], met: Met): Generator<Sides[]> {
  const unrested = table.filter(({ userId }) => !met.has(`${userId}:null`));
  const takers = table.length % 2 === 0 ? [undefined] : (unrested.length > 0 ? unrested : table).toReversed();
  const pair = (taker: Row | undefined, avoided: Met): Sides[] => [
    ...cheapestMatching(
      table.filter((row) => row !== taker),
      avoided,
    ),
    ...(taker ? [[taker.userId, null] as Sides] : []),
  ];
  for (const taker of takers) {
    const best = pair(taker, met);
    yield best;
    if (countRepeats(met, best) > 0) continue;
    for (const sides of best) if (sides[1]) yield pair(taker, withMeetings(met, [sides]));
  }
}

/** A round with no rematch, after which `roundsAfter` more such rounds can be found. */
function findFreshRound(
  table: Row[],
  met: Met,
  roundsAfter: number,
  budget: { left: number },
): Sides[] | undefined {
  for (const round of candidates(table, met)) {
    if (budget.left-- <= 0) return;
    if (countRepeats(met, round) > 0) continue;
    if (roundsAfter === 0 || findFreshRound(table, withMeetings(met, round), roundsAfter - 1, budget))
      return round;
  }
}

function pairRound(play: Play, round: number, rounds: number): Sides[] {
  const table = rankTable(play, play.field).filter(({ userId }) => !play.gone.has(userId));
  if (table.length < 2) return [];
  const met = withMeetings(
    new Set(),
    play.matches.map(({ sides }) => sides),
  );
  // Until everyone has met half of the field, a round with no rematch always exists.
  const roundsAfter = 2 * rounds > table.length ? rounds - round : 0;
  const farSighted = findFreshRound(table, met, roundsAfter, { left: LOOK_AHEAD });
  if (farSighted) return farSighted;
  return [...candidates(table, met)].reduce((best, next) =>
    countRepeats(met, next) < countRepeats(met, best) ? next : best,
  );
}

function pairings(play: Play): Pairing[] {
  const labels = roundsOf(play.terms, play.field.length);
  const paired = play.matches.reduce((latest, { round }) => Math.max(latest, round), 0);
  const isNextDue = paired < labels.length && play.matches.every(({ decision }) => decision);
  const next = isNextDue ? pairRound(play, paired + 1, labels.length) : [];
  return labels.flatMap((label) => {
    const { round } = label;
    const stored = play.matches.filter((match) => match.round === round).sort((a, b) => a.slot - b.slot);
    return (round === paired + 1 ? next : stored.map(({ sides }) => sides)).map((sides, slot): Pairing => {
      const isBye = sides[1] === null;
      const { decision, winnerUserId = isBye ? sides[0] : null } = stored[slot] ?? {};
      return {
        round,
        slot,
        label,
        sides,
        isBye,
        isReady: true,
        isDecided: isBye || Boolean(decision),
        winnerUserId,
      };
    });
  });
}

export const swiss: Format = { pairings, standings: (play) => rankTable(play, play.field) };
