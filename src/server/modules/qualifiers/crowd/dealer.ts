// Chooses a voter's next pair. It knows no database, so the simulation runs it too.
import { PAIR_LIMITS } from "../../../../contract/qualifiers/pair-limits.ts";
import type { Fitted } from "../../../../contract/qualifiers/strengths.ts";

/** A pair that a voter was dealt. */
export interface Dealt {
  userIds: [number, number];
  winnerId: number | null;
  isSkipped: boolean;
  /** The rival that was drawn ahead for the pair after it. */
  nextId?: number | null;
}

/** The weight of an entry far from the cut, which a bad start may have put there. */
const FLOOR = 0.05;
/** The least doubt of an entry above the cut, or one that fans had rushed to the top would never be checked. */
const ABOVE_CUT = 0.5;
const DRAWS = 12;

interface Seat {
  userId: number;
  showings: number;
  /** The sum of the weights up to this one's. */
  reach: number;
}

/** 1 on the cut, and less the more standard errors an entry is from it. */
function doubts(fitted: Fitted[], cut: number | null): number[] {
  const strengths = fitted.map(({ strength }) => strength).sort((a, b) => b - a);
  const [above, below] = cut ? strengths.slice(cut - 1) : [];
  if (!above || !below) return fitted.map(() => 1);
  const line = Math.sqrt(above * below);
  return fitted.map(({ strength, error }) =>
    Math.max(strength > line ? ABOVE_CUT : 0, Math.exp(-((Math.log(strength / line) / error) ** 2) / 8)),
  );
}

export class Dealer {
  readonly #seats: Seat[];
  readonly #byId: Map<number, Seat>;
  readonly #random: () => number;
  /** Those still short of their fair showings. They take turns from the front. */
  readonly #owed: Set<Seat>;

  /** `fitted` holds the entries that may be dealt, as they stand so far. */
  constructor(fitted: Fitted[], cut: number | null, random = Math.random) {
    const doubt = doubts(fitted, cut);
    let reach = 0;
    this.#random = random;
    this.#seats = fitted.map(({ userId, count }, index) => {
      reach += FLOOR + (doubt[index] ?? 0);
      return { userId, showings: count, reach };
    });
    this.#byId = new Map(this.#seats.map((seat) => [seat.userId, seat]));
    const owed = this.#seats.filter(({ showings }) => showings < PAIR_LIMITS.fairShowings);
    const turns = owed.map((seat) => ({ seat, turn: seat.showings + random() }));
    this.#owed = new Set(turns.sort((a, b) => a.turn - b.turn).map(({ seat }) => seat));
  }

  /** In random order, or null if this voter may be dealt no more. */
  deal(voterId: number, history: Dealt[]): [number, number] | null {
    if (history.length >= PAIR_LIMITS.perVoter) return null;
    const meetingsOf = (userId: number) => history.filter(({ userIds }) => userIds.includes(userId));
    const mayMeet = ({ userId }: Seat, rival?: Seat) => {
      const meetings = meetingsOf(userId);
      return (
        userId !== voterId &&
        userId !== rival?.userId &&
        meetings.length < PAIR_LIMITS.meetings &&
        !meetings.some(({ userIds }) => rival && userIds.includes(rival.userId))
      );
    };
    const ahead = this.#byId.get(history.at(-1)?.nextId ?? 0);
    for (const first of this.#candidates(history, this.#champion(history))) {
      if (!mayMeet(first)) continue;
      for (const second of this.#candidates(history, ahead)) {
        if (!mayMeet(second, first)) continue;
        for (const seat of [first, second]) if (seat !== ahead) this.#show(seat);
        return this.#random() < 0.5 ? [first.userId, second.userId] : [second.userId, first.userId];
      }
    }
    return null;
  }

  /**
   * The rival for the pair after the one that stands. It is new to the voter, so it suits whichever wins, and is
   * drawn as `deal` would draw it.
   */
  drawAhead(voterId: number, history: Dealt[]): number | null {
    if (history.length >= PAIR_LIMITS.perVoter) return null;
    for (const seat of this.#unmet(history)) {
      if (seat.userId === voterId) continue;
      this.#show(seat);
      return seat.userId;
    }
    return null;
  }

  /** A voter's last winner stays on until it loses, since only a long run tells a fan from someone who liked it. */
  #champion(history: Dealt[]): Seat | undefined {
    const winnerId = history.at(-1)?.winnerId;
    const isUnbeaten = history.every(
      (pair) => pair.winnerId === winnerId || !pair.userIds.includes(winnerId ?? 0),
    );
    return winnerId && isUnbeaten ? this.#byId.get(winnerId) : undefined;
  }

  /** Most wanted first, and new to this voter if possible. It ends with everyone, so a pair is found if there is one. */
  *#candidates(history: Dealt[], first?: Seat): Generator<Seat> {
    if (first) yield first;
    yield* this.#unmet(history);
    for (let draw = 0; draw < DRAWS; draw++) yield* this.#draw();
    yield* this.#seats;
  }

  *#unmet(history: Dealt[]): Generator<Seat> {
    const met = new Set(history.flatMap(({ userIds }) => userIds));
    for (const seat of this.#owed) if (!met.has(seat.userId)) yield seat;
    for (let draw = 0; draw < DRAWS; draw++) yield* this.#draw().filter(({ userId }) => !met.has(userId));
  }

  #draw(): Seat[] {
    const point = this.#random() * (this.#seats.at(-1)?.reach ?? 0);
    let [low, high] = [0, this.#seats.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#seats[middle]?.reach ?? 0) < point) low = middle + 1;
      else high = middle;
    }
    return this.#seats.slice(low, low + 1);
  }

  #show(seat: Seat): void {
    seat.showings++;
    if (this.#owed.delete(seat) && seat.showings < PAIR_LIMITS.fairShowings) this.#owed.add(seat);
  }
}
