// The sockets of this process, by topic, and the steady beat on which they are updated.
import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { CHANGED, PUSH_LIMITS, type Topic, type TopicUpdate } from "../../../contract/push.ts";
import type { Platform } from "../platform.ts";
import { repeat } from "../repeat.ts";
import type { Viewer } from "../viewer.ts";
import { PresenceWriter } from "./presence.ts";
import { type SignalCounts, SignalTally, signalChannel } from "./signals.ts";

/**
 * Sending to many more in one go would stall every other request. With many fewer, a broadcast takes
 * seconds during a rush, because a rush's votes are served between its turns.
 */
const SOCKETS_PER_TURN = 2_500;

/** What a module says about one kind of topic. */
export interface TopicRules {
  mayJoin(id: number, viewer: Viewer | null): Promise<boolean>;
  /** The state to send on a `changed` signal. Every listener gets the same, so it must be public. */
  state?(id: number): Promise<unknown>;
  /** Whether joining counts towards `watchersOf`. A change in the count signals `changed`. */
  countsWatchers?: boolean;
  /** Runs once a change in that count is stored. */
  watchersChanged?(id: number): Promise<void>;
}

export interface Listener {
  /** JSON, as bytes so that a crowd shares one encoding. */
  send(message: Buffer): void;
}

export class Hub {
  readonly #platform: Platform;
  readonly #rules: Map<string, TopicRules>;
  readonly #presence: PresenceWriter;
  readonly #listeners = new Map<Topic, Set<Listener>>();
  readonly #pending = new SignalTally();
  readonly #crowdChanged = new Set<Topic>();
  readonly #stops: (() => Promise<void>)[];

  constructor(platform: Platform, rules: Map<string, TopicRules>) {
    this.#platform = platform;
    this.#rules = rules;
    this.#presence = new PresenceWriter(platform.db);
    signalChannel(platform.bus).subscribe((batch) => {
      for (const [topic, signals] of batch) if (this.#listeners.has(topic)) this.#pending.add(topic, signals);
    });
    platform.bus.afterGap(() => this.#refreshAll());
    this.#stops = [
      repeat(platform.log, PUSH_LIMITS.intervalMs, () => this.#sendUpdates()),
      repeat(platform.log, PUSH_LIMITS.intervalMs, () => this.#writePresence()),
    ];
  }

  async mayJoin(topic: Topic, viewer: Viewer | null): Promise<boolean> {
    const { rules, id } = this.#lookUp(topic);
    return rules ? rules.mayJoin(id, viewer) : false;
  }

  join(topic: Topic, listener: Listener): void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    this.#noteCrowdChange(topic);
  }

  leave(topic: Topic, listener: Listener): void {
    const listeners = this.#listeners.get(topic);
    listeners?.delete(listener);
    if (listeners?.size === 0) this.#listeners.delete(topic);
    this.#noteCrowdChange(topic);
  }

  async close(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
    // If the database is down the counts lapse by themselves.
    await this.#presence.clear().catch(() => {});
    // Watchers on other processes would otherwise go on seeing this one's in their count.
    for (const topic of this.#listeners.keys()) this.#noteCrowdChange(topic);
    for (const topic of this.#crowdChanged) this.#platform.push.signal(this.#platform.db, topic);
  }

  /** The sockets stayed open, so their clients don't know that they may have missed something. */
  #refreshAll(): void {
    for (const topic of this.#listeners.keys()) {
      this.#pending.add(topic, { [CHANGED]: 1 });
      this.#noteCrowdChange(topic);
    }
  }

  #lookUp(topic: Topic) {
    const colon = topic.lastIndexOf(":");
    return { rules: this.#rules.get(topic.slice(0, colon)), id: Number(topic.slice(colon + 1)) };
  }

  #noteCrowdChange(topic: Topic): void {
    if (this.#lookUp(topic).rules?.countsWatchers) this.#crowdChanged.add(topic);
  }

  async #writePresence(): Promise<void> {
    const topics = [...this.#crowdChanged];
    this.#crowdChanged.clear();
    try {
      const lapsed = await this.#presence.write(
        new Map(topics.map((topic) => [topic, this.#listeners.get(topic)?.size ?? 0])),
      );
      topics.push(...lapsed);
    } catch (error) {
      for (const topic of topics) this.#crowdChanged.add(topic);
      throw error;
    }
    for (const topic of topics) this.#platform.push.signal(this.#platform.db, topic);
    for (const { rules, id } of topics.map((topic) => this.#lookUp(topic)))
      await rules?.watchersChanged?.(id);
  }

  async #sendUpdates(): Promise<void> {
    await Promise.all(this.#pending.take().map(([topic, signals]) => this.#sendUpdate(topic, signals)));
  }

  async #sendUpdate(topic: Topic, signals: SignalCounts): Promise<void> {
    const { rules, id } = this.#lookUp(topic);
    const update: TopicUpdate = { type: "update", topic, signals };
    try {
      if (signals[CHANGED]) update.state = await rules?.state?.(id);
    } catch (error) {
      this.#pending.add(topic, signals);
      throw error;
    }
    const message = Buffer.from(JSON.stringify(update));
    let sent = 0;
    for (const listener of [...(this.#listeners.get(topic) ?? [])]) {
      listener.send(message);
      if (++sent % SOCKETS_PER_TURN === 0) await yieldToEventLoop();
    }
  }
}
