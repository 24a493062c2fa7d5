import type { Topic } from "../../../contract/push.ts";
import { currentLanguage } from "../../../contract/words.ts";
import type { Bus } from "../bus.ts";
import { signalChannel } from "./signals.ts";

/** Also the oldest that a shared answer can be, should a signal be lost. */
const WINDOW_MS = 500;
/** A topic has a crowd from this many reads in one window. */
const CROWD = 50;
/** One answer is in demand from this many reads in one window. */
const DEMAND = 5;
const ANSWERS_PER_TOPIC = 50;

/**
 * Lets a crowd share what is read about a topic, until the topic's next signal. Someone who reads because
 * of a push therefore sees what it told of. A quiet topic is always read afresh.
 */
export class CrowdCache {
  #answers = new Map<Topic, Map<string, Promise<unknown>>>();
  #reads = new Map<string, number>();
  #earlierReads = new Map<string, number>();
  #windowEndsAt = 0;

  constructor(bus: Bus) {
    signalChannel(bus).subscribe((batch) => {
      for (const [topic] of batch) this.#answers.delete(topic);
    });
  }

  /** `load` must give the same to everyone who names this key in one language. */
  read<Answer>(topic: Topic, key: string, load: () => Promise<Answer>): Promise<Answer> {
    return this.#hasCrowd(topic) ? this.#share(topic, key, load) : load();
  }

  /** The same with no crowd, for a read so slow that a crowd would never get enough through to be noticed. */
  readCostly<Answer>(topic: Topic, key: string, load: () => Promise<Answer>): Promise<Answer> {
    this.#hasCrowd(topic);
    return this.#share(topic, key, load);
  }

  /** The same for a topic with countless keys, such as searches. Only those in demand are shared. */
  readCommon<Answer>(topic: Topic, key: string, load: () => Promise<Answer>): Promise<Answer> {
    return this.#hasCrowd(`${topic} ${key}`, DEMAND) ? this.#share(topic, key, load) : load();
  }

  #share<Answer>(topic: Topic, name: string, load: () => Promise<Answer>): Promise<Answer> {
    const key = `${currentLanguage()} ${name}`;
    const answers = this.#answers.get(topic) ?? new Map();
    const shared = answers.get(key);
    if (shared) return shared;

    const answer = load();
    if (answers.size < ANSWERS_PER_TOPIC) this.#answers.set(topic, answers.set(key, answer));
    return answer;
  }

  #hasCrowd(topic: string, size = CROWD): boolean {
    const overdueMs = performance.now() - this.#windowEndsAt;
    if (overdueMs >= 0) {
      this.#earlierReads = overdueMs < WINDOW_MS ? this.#reads : new Map();
      this.#reads = new Map();
      this.#answers = new Map();
      this.#windowEndsAt = performance.now() + WINDOW_MS;
    }
    const reads = (this.#reads.get(topic) ?? 0) + 1;
    this.#reads.set(topic, reads);
    return Math.max(reads, this.#earlierReads.get(topic) ?? 0) > size;
  }
}
