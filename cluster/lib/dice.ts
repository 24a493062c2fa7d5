import { createHash } from "node:crypto";

/** Chance that the same seed repeats. */
export class Dice {
  #state: number;

  constructor(seed: string) {
    this.#state = createHash("sha256").update(seed).digest().readUInt32BE();
  }

  /** A whole number below `sides`. */
  roll(sides: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * sides);
  }

  pick<T>(items: T[]): T {
    return items[this.roll(items.length)] as T;
  }

  shuffle<T>(items: T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.roll(left.length), 1));
  }
}
