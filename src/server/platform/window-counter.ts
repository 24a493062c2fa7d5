export interface Counter {
  /** Until the window ends. */
  readonly msLeft: number;
  /** Returns the key's new count. */
  add(key: string, times?: number): number;
  forget(key: string): void;
}

export type CreateCounter = (name: string, seconds: number) => Counter;

/**
 * Counts by key, and forgets everything at the end of each window. A timer for each key, as limiter
 * libraries keep, would be a large part of a vote's cost and of a crowd's memory.
 */
export class WindowCounter implements Counter {
  readonly #windowMs: number;
  #counts = new Map<string, number>();
  #endsAt = 0;

  constructor(seconds: number) {
    this.#windowMs = seconds * 1000;
  }

  get msLeft(): number {
    return this.#endsAt - Date.now();
  }

  add(key: string, times = 1): number {
    if (this.msLeft <= 0) {
      this.#counts = new Map();
      this.#endsAt = Date.now() + this.#windowMs;
    }
    const count = (this.#counts.get(key) ?? 0) + times;
    this.#counts.set(key, count);
    return count;
  }

  forget(key: string): void {
    this.#counts.delete(key);
  }
}
