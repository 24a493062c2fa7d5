import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { TopicUpdate } from "../../../contract/push.ts";
import { patchBetween } from "../../../contract/state-patch.ts";
import { frameOf } from "./frame.ts";

/**
 * Sending to many more in one go would stall every other request. With many fewer, a broadcast takes
 * seconds during a rush, because a rush's votes are served between its turns.
 */
const SOCKETS_PER_TURN = 2_500;

export interface Listener {
  send(frame: Buffer): void;
}

/** The listeners of one topic in this process, and what they have been told of its state. */
export class Audience {
  readonly #listeners = new Set<Listener>();
  /** Those who have had no state since they joined. */
  readonly #newcomers = new Set<Listener>();
  readonly #uncounted = new Set<Listener>();
  #state: unknown;

  get watchers(): number {
    return this.size - this.#uncounted.size;
  }

  get size(): number {
    return this.#listeners.size;
  }

  add(listener: Listener, isWatcher = true): void {
    this.#listeners.add(listener);
    this.#newcomers.add(listener);
    if (!isWatcher) this.#uncounted.add(listener);
  }

  delete(listener: Listener): void {
    this.#listeners.delete(listener);
    this.#newcomers.delete(listener);
    this.#uncounted.delete(listener);
  }

  /** One at a time, since each patch follows from the one before. */
  async broadcast(update: TopicUpdate): Promise<void> {
    const { state, ...news } = update;
    const whole = frameOf(update);
    const brief = state === undefined ? whole : frameOf({ ...news, patch: this.#advanceTo(state) });

    let sent = 0;
    for (const listener of [...this.#listeners]) {
      const needsWhole = state !== undefined && this.#newcomers.delete(listener);
      if (this.#listeners.has(listener)) listener.send(needsWhole ? whole : brief);
      if (++sent % SOCKETS_PER_TURN === 0) await yieldToEventLoop();
    }
  }

  #advanceTo(state: unknown) {
    const before = this.#state;
    // As the clients hold it: with no `undefined`, and with times as text.
    this.#state = JSON.parse(JSON.stringify(state));
    return patchBetween(before, this.#state);
  }
}
