// The sockets of this process, by topic, and the steady beat on which they are updated.
import { CHANGED, PUSH_LIMITS, type Topic } from "../../../contract/push.ts";
import type { Platform } from "../platform.ts";
import { repeat } from "../repeat.ts";
import type { Viewer } from "../viewer.ts";
import { Audience, type Listener } from "./audience.ts";
import { PresenceWriter } from "./presence.ts";
import { RecentSignals, type SignalCounts, signalChannel } from "./signals.ts";

/** What a module says about one kind of topic. */
export interface TopicRules {
  mayJoin(id: number, viewer: Viewer | null): Promise<boolean>;
  /** The state to send on a `changed` signal. Every listener gets the same, so it must be public. */
  state?(id: number): Promise<unknown>;
  /** Whether joining counts towards `watchersOf`. A change in the count signals `changed`. */
  countsWatchers?: boolean;
  /** Whoever is being watched is left out of that count. */
  isPerformer?(id: number, viewer: Viewer): Promise<boolean>;
  /** Runs once a change in that count is stored. */
  watchersChanged?(id: number): Promise<void>;
}

export class Hub {
  readonly #platform: Platform;
  readonly #rules: Map<string, TopicRules>;
  readonly #presence: PresenceWriter;
  readonly #audiences = new Map<Topic, Audience>();
  readonly #sending = new Map<Topic, Promise<unknown>>();
  readonly #withNews = new Set<Topic>();
  readonly #crowdChanged = new Set<Topic>();
  readonly #recent = new RecentSignals();
  readonly #stops: (() => Promise<void>)[];

  constructor(platform: Platform, rules: Map<string, TopicRules>) {
    this.#platform = platform;
    this.#rules = rules;
    this.#presence = new PresenceWriter(platform.db);
    signalChannel(platform.bus).subscribe((batch) => {
      for (const [topic, signals] of batch) this.#note(topic, signals);
    });
    platform.bus.afterGap(() => this.#refreshAll());
    this.#stops = [
      repeat(platform.log, PUSH_LIMITS.intervalMs, async () => this.#startUpdates()),
      repeat(platform.log, PUSH_LIMITS.intervalMs, () => this.#writePresence()),
      repeat(platform.log, PUSH_LIMITS.recentMs, async () => this.#recent.age()),
    ];
  }

  async mayJoin(topic: Topic, viewer: Viewer | null): Promise<boolean> {
    const { rules, id } = this.#lookUp(topic);
    return rules ? rules.mayJoin(id, viewer) : false;
  }

  async isWatcher(topic: Topic, viewer: Viewer | null): Promise<boolean> {
    const { rules, id } = this.#lookUp(topic);
    return !(viewer && (await rules?.isPerformer?.(id, viewer)));
  }

  join(topic: Topic, listener: Listener, isWatcher = true): void {
    const { rules, id } = this.#lookUp(topic);
    const audience = this.#audiences.get(topic) ?? new Audience(topic, () => rules?.state?.(id));
    this.#audiences.set(topic, audience);
    audience.add(listener, isWatcher);
    this.#noteCrowdChange(topic);
  }

  recentIn(topic: Topic): string[] {
    return this.#recent.namesIn(topic);
  }

  leave(topic: Topic, listener: Listener): void {
    const audience = this.#audiences.get(topic);
    audience?.delete(listener);
    if (audience?.isEmpty) this.#audiences.delete(topic);
    this.#noteCrowdChange(topic);
  }

  async close(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
    await Promise.all(this.#sending.values());
    // If the database is down the counts lapse by themselves.
    await this.#presence.clear().catch(() => {});
    // Watchers on other processes would otherwise go on seeing this one's in their count.
    for (const topic of this.#audiences.keys()) this.#noteCrowdChange(topic);
    for (const topic of this.#crowdChanged) this.#platform.push.signal(this.#platform.db, topic);
  }

  /** The sockets stayed open, so their clients don't know that they may have missed something. */
  #refreshAll(): void {
    for (const topic of this.#audiences.keys()) {
      this.#note(topic, { [CHANGED]: 1 });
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
        new Map(topics.map((topic) => [topic, this.#audiences.get(topic)?.watchers ?? 0])),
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

  /** It waits for none of them, so that a large crowd's turn holds up no other topic. */
  #startUpdates(): void {
    for (const topic of this.#withNews) {
      if (this.#sending.has(topic)) continue;
      this.#withNews.delete(topic);
      const sending = this.#audiences
        .get(topic)
        ?.broadcast()
        .catch((err) => {
          this.#platform.log.warn({ err, topic }, "could not send an update");
          this.#withNews.add(topic);
        })
        .finally(() => this.#sending.delete(topic));
      if (sending) this.#sending.set(topic, sending);
    }
  }

  #note(topic: Topic, signals: SignalCounts): void {
    this.#recent.add(topic, signals);
    const audience = this.#audiences.get(topic);
    audience?.note(signals);
    if (audience) this.#withNews.add(topic);
  }
}
