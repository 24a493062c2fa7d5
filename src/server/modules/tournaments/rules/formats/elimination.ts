// Knockout and double elimination: who meets whom follows from the seeds and the winners so far.
import { countRounds, type RoundLabel, roundsOf } from "../../../../../contract/stages.ts";
import { byPlace, type Format, type Pairing, type Play, type Ranked } from "./format.ts";

/** A place in the bracket that nobody will fill. Null is one whose holder isn't known yet. */
const EMPTY = 0;
type Seat = number | null;

/** Seeds from top to bottom, such as 1 8 4 5 2 7 3 6, so that the best meet as late as they can. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** A seeded field from the top of its bracket to the bottom, with null for a bye. */
export const bracketLines = (field: number[]) =>
  seedOrder(countRounds(field.length)).map((seed) => field[seed - 1] ?? null);

class Bracket {
  readonly pairings: Pairing[] = [];
  readonly seeds: Seat[];
  readonly rounds: RoundLabel[];
  readonly resultAt;
  /** How far each of those who can no longer win got. */
  readonly #depths = new Map<number, number>();
  readonly #play: Play;

  constructor(play: Play) {
    const { terms, field, matches } = play;
    this.#play = play;
    this.resultAt = byPlace(matches);
    this.rounds = roundsOf(terms, field.length);
    this.seeds = bracketLines(field).map((userId) => userId ?? EMPTY);
  }

  meet(
    where: Pick<Pairing, "round" | "slot" | "label" | "isFinal">,
    top: Seat,
    bottom: Seat,
  ): { winner: Seat; loser: Seat } {
    if (top === EMPTY || bottom === EMPTY) {
      const winner = top === EMPTY ? bottom : top;
      const isKnown = winner !== null;
      if (winner !== EMPTY)
        this.pairings.push({
          ...where,
          sides: [winner, null],
          isBye: true,
          isReady: isKnown,
          isDecided: isKnown,
          winnerUserId: winner,
        });
      return { winner, loser: EMPTY };
    }
    const winner = this.resultAt(where)?.winnerUserId ?? null;
    const isReady = top !== null && bottom !== null;
    this.pairings.push({
      ...where,
      sides: [top, bottom],
      isBye: false,
      isReady,
      isDecided: winner !== null,
      winnerUserId: winner,
    });
    return { winner, loser: winner && (winner === top ? bottom : top) };
  }

  /** Neighbours meet. */
  playRound(label: RoundLabel, seats: Seat[], isFinal = false) {
    const round = this.rounds.indexOf(label) + 1;
    const results = Array.from({ length: seats.length / 2 }, (_, slot) =>
      this.meet({ round, slot, label, isFinal }, seats[2 * slot] ?? null, seats[2 * slot + 1] ?? null),
    );
    return { round, winners: results.map(({ winner }) => winner), losers: results.map(({ loser }) => loser) };
  }

  putOut(seats: Seat[], depth: number): void {
    for (const seat of seats) if (seat) this.#depths.set(seat, depth);
  }

  /** Those who went out together share a place, as do all who are still in. */
  standings(): Ranked[] {
    const { field, gone } = this.#play;
    const depthOf = (userId: number) => this.#depths.get(userId) ?? this.rounds.length + 1;
    const waiting = new Set(this.pairings.flatMap(({ isDecided, sides }) => (isDecided ? [] : sides)));
    const order = field.toSorted(
      (a, b) => depthOf(b) - depthOf(a) || Number(gone.has(a)) - Number(gone.has(b)),
    );
    return order.map((userId) => ({
      userId,
      place: order.findIndex((other) => depthOf(other) === depthOf(userId)) + 1,
      isOut: this.#depths.has(userId) && !waiting.has(userId),
    }));
  }
}

function drawKnockout(play: Play): Bracket {
  const bracket = new Bracket(play);
  let seats = bracket.seeds;
  let beaten: Seat[] = [];
  for (const label of bracket.rounds) {
    const isFinal = label.round === label.rounds;
    const { round, winners, losers } = bracket.playRound(label, seats, isFinal);
    bracket.putOut(losers, round);
    if (isFinal && play.terms.thirdPlace && play.field.length >= 4) {
      const where = { round, slot: 1, label: { ...label, part: "third" as const } };
      // Between the other semi-finalist and the runner-up.
      bracket.putOut([bracket.meet(where, beaten[0] ?? null, beaten[1] ?? null).winner], round - 0.5);
    }
    [seats, beaten] = [winners, losers];
  }
  return bracket;
}

/** Losers drop in reversed and half-shifted by turns, which keeps them from those whom they have just met. */
function dropOrder(losers: Seat[], upperRound: number): Seat[] {
  const half = Math.floor(losers.length / 2);
  return upperRound % 2 === 0 ? losers.toReversed() : [...losers.slice(half), ...losers.slice(0, half)];
}

function drawDouble(play: Play): Bracket {
  const bracket = new Bracket(play);
  let [upper, lower, dropping]: [Seat[], Seat[], Seat[]] = [bracket.seeds, [], []];
  for (const label of bracket.rounds) {
    if (label.part === "upper") {
      const { winners, losers } = bracket.playRound(label, upper);
      upper = winners;
      if (label.round === 1) lower = losers;
      else dropping = dropOrder(losers, label.round);
      continue;
    }
    const isFinal = label.part === "grand";
    const newcomers = isFinal ? upper : dropping.splice(0);
    const seats =
      newcomers.length > 0 ? newcomers.flatMap((seat, slot) => [seat, lower[slot] ?? null]) : lower;
    const { round, winners, losers } = bracket.playRound(label, seats, isFinal);
    // The upper side has lost only once, unless it was by quitting.
    const isFirstLoss = isFinal && label.round === 1 && losers[0] !== null && losers[0] === upper[0];
    if (isFirstLoss && bracket.resultAt({ round, slot: 0 })?.decision !== "forfeit") continue;
    bracket.putOut(losers, round);
    if (isFinal) break;
    lower = winners;
  }
  return bracket;
}

const formatOf = (draw: (play: Play) => Bracket): Format => ({
  pairings: (play) => draw(play).pairings,
  standings: (play) => draw(play).standings(),
});

export const knockout = formatOf(drawKnockout);
export const double = formatOf(drawDouble);
