/** A steady picture has a few. The limit keeps a hostile file from filling memory. */
const MOST_GAPS = 64;

/**
 * Follows a picture's frames in the order of decoding, to find the B-frames that a decoder may be told to skip.
 * One that is decoded ahead of an earlier frame is there for that frame to be predicted from, so it is no leaf.
 */
export class LeafFrames {
  #first?: number;
  #latest = -Infinity;
  #candidate?: number;
  #firstLeaf?: number;
  #lastLeaf = 0;
  /** In milliseconds, from each leaf to the next. */
  readonly #gaps = new Set<number>();

  add(shownAt: number): void {
    this.#first ??= shownAt;
    const candidate = this.#candidate;
    if (candidate !== undefined && shownAt > candidate) {
      this.#firstLeaf ??= candidate;
      if (candidate !== this.#firstLeaf && this.#gaps.size < MOST_GAPS)
        this.#gaps.add(Math.round((candidate - this.#lastLeaf) * 1000));
      this.#lastLeaf = candidate;
    }
    this.#candidate = shownAt < this.#latest ? shownAt : undefined;
    this.#latest = Math.max(this.#latest, shownAt);
  }

  /** Whether there are leaves, and all of them are odd frames, counting from 0. */
  areOdd(frameRate: number): boolean {
    if (this.#first === undefined || this.#firstLeaf === undefined || this.#gaps.size >= MOST_GAPS)
      return false;
    const isEven = (seconds: number) => Math.round(seconds * frameRate) % 2 === 0;
    return !isEven(this.#firstLeaf - this.#first) && [...this.#gaps].every((gap) => isEven(gap / 1000));
  }
}
