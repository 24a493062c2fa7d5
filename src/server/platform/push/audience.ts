import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { CHANGED, type Topic, type TopicUpdate } from "../../../contract/push.ts";
import { patchBetween } from "../../../contract/state-patch.ts";
import { inLanguage } from "../languages.ts";
import { frameOf } from "./frame.ts";
import { addSignals, type SignalCounts } from "./signals.ts";

/**
 * Sending to many more in one go would stall every other request. With many fewer, a broadcast takes
 * seconds during a rush, because a rush's votes are served between its turns.
 */
const GROUP_SIZE = 2_500;

export interface Listener {
  /** Set before it joins anything. */
  language: string;
  send(frame: Buffer): void;
}

/** Listeners who share a language and are written to in one turn, with what they have yet to be told. */
class Group {
  readonly language: string;
  readonly listeners = new Set<Listener>();
  /** Those who have had no state since they joined. */
  readonly newcomers = new Set<Listener>();
  untold: SignalCounts | undefined;
  #state: unknown;

  constructor(language: string) {
    this.language = language;
  }

  note(signals: SignalCounts): void {
    this.untold = addSignals(this.untold ?? {}, signals);
  }

  send(update: TopicUpdate): void {
    const { state, ...news } = update;
    const whole = frameOf(update);
    if (state === undefined) {
      for (const listener of this.listeners) listener.send(whole);
      return;
    }
    const brief = frameOf({ ...news, patch: this.#advanceTo(state) });
    for (const listener of this.listeners) listener.send(this.newcomers.delete(listener) ? whole : brief);
  }

  #advanceTo(state: unknown) {
    const before = this.#state;
    // As the clients hold it: with no `undefined`, and with times as text.
    this.#state = JSON.parse(JSON.stringify(state));
    return patchBetween(before, this.#state);
  }
}

/** The listeners of one topic in this process. */
export class Audience {
  readonly #topic: Topic;
  readonly #readState: () => Promise<unknown> | undefined;
  readonly #groupSize: number;
  readonly #groups = new Set<Group>();
  readonly #groupOf = new Map<Listener, Group>();
  readonly #uncounted = new Set<Listener>();
  /** A state has words in it, so it is read for each language. These were begun after the last change. */
  readonly #states = new Map<string, Promise<unknown> | undefined>();

  constructor(topic: Topic, readState: () => Promise<unknown> | undefined, groupSize = GROUP_SIZE) {
    this.#topic = topic;
    this.#readState = readState;
    this.#groupSize = groupSize;
  }

  get watchers(): number {
    return this.#groupOf.size - this.#uncounted.size;
  }

  get isEmpty(): boolean {
    return this.#groupOf.size === 0;
  }

  add(listener: Listener, isWatcher: boolean): void {
    const { language } = listener;
    const group =
      this.#groupOf.get(listener) ??
      [...this.#groups].find((one) => one.language === language && one.listeners.size < this.#groupSize) ??
      new Group(language);
    this.#groups.add(group);
    this.#groupOf.set(listener, group);
    group.listeners.add(listener);
    group.newcomers.add(listener);
    if (!isWatcher) this.#uncounted.add(listener);
  }

  delete(listener: Listener): void {
    const group = this.#groupOf.get(listener);
    this.#groupOf.delete(listener);
    this.#uncounted.delete(listener);
    group?.listeners.delete(listener);
    group?.newcomers.delete(listener);
    if (group?.listeners.size === 0) this.#groups.delete(group);
  }

  note(signals: SignalCounts): void {
    if (signals[CHANGED]) this.#states.clear();
    for (const group of this.#groups) group.note(signals);
  }

  /**
   * One at a time, since each patch follows from the one before. A group is told all that has happened by its
   * own turn, so the last of a large crowd get news as fresh as the first.
   */
  async broadcast(): Promise<void> {
    try {
      for (const group of [...this.#groups]) {
        if (await this.#tell(group)) await yieldToEventLoop();
      }
    } finally {
      this.#states.clear();
    }
  }

  /** If the state can't be read, the news stays for the next try. */
  async #tell(group: Group): Promise<boolean> {
    const signals = group.untold;
    if (!signals) return false;
    group.untold = undefined;
    try {
      const state = signals[CHANGED] ? await this.#stateIn(group.language) : undefined;
      group.send({ type: "update", topic: this.#topic, signals, state });
      return true;
    } catch (error) {
      group.note(signals);
      throw error;
    }
  }

  #stateIn(language: string) {
    if (!this.#states.has(language)) this.#states.set(language, inLanguage(language, this.#readState));
    return this.#states.get(language);
  }
}
