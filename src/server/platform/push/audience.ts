import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { TopicUpdate } from "../../../contract/push.ts";
import { patchBetween } from "../../../contract/state-patch.ts";
import { inLanguage } from "../languages.ts";
import { frameOf } from "./frame.ts";

/**
 * Sending to many more in one go would stall every other request. With many fewer, a broadcast takes
 * seconds during a rush, because a rush's votes are served between its turns.
 */
const SOCKETS_PER_TURN = 2_500;

export interface Listener {
  /** Set before it joins anything. */
  language: string;
  send(frame: Buffer): void;
}

/** Listeners of one topic who share a language, and what they have been told of its state. */
class Group {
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

/** The listeners of one topic in this process. A state has words in it, so it is read once for each of their languages. */
export class Audience {
  readonly #groups = new Map<string, Group>();

  get watchers(): number {
    return [...this.#groups.values()].reduce((sum, { watchers }) => sum + watchers, 0);
  }

  get isEmpty(): boolean {
    return this.#groups.size === 0;
  }

  add(listener: Listener, isWatcher: boolean): void {
    const group = this.#groups.get(listener.language) ?? new Group();
    this.#groups.set(listener.language, group);
    group.add(listener, isWatcher);
  }

  delete(listener: Listener): void {
    const group = this.#groups.get(listener.language);
    group?.delete(listener);
    if (group?.size === 0) this.#groups.delete(listener.language);
  }

  async broadcast(read: () => Promise<TopicUpdate>): Promise<void> {
    // All are read before any is sent, so that a failure and its retry tell nobody twice.
    const updates = await Promise.all(
      [...this.#groups.keys()].map(async (language) => ({
        language,
        update: await inLanguage(language, read),
      })),
    );
    for (const { language, update } of updates) await this.#groups.get(language)?.broadcast(update);
  }
}
