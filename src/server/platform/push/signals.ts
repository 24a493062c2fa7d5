import { CHANGED, type Topic } from "../../../contract/push.ts";
import type { Bus } from "../bus.ts";
import { afterCommit, type Db } from "../database/index.ts";

/** Signals gather this long before they go on the bus, so a thousand votes make one message. */
const GATHER_MS = 50;
const TOPICS_PER_MESSAGE = 40;

export type SignalCounts = Record<string, number>;
export type SignalBatch = [Topic, SignalCounts][];

export function addSignals(counts: SignalCounts, more: SignalCounts): SignalCounts {
  for (const [name, times] of Object.entries(more)) counts[name] = (counts[name] ?? 0) + times;
  return counts;
}

/** Adds up signals by topic until they are taken. */
class SignalTally {
  #counts = new Map<Topic, SignalCounts>();

  add(topic: Topic, signals: SignalCounts): void {
    this.#counts.set(topic, addSignals(this.#counts.get(topic) ?? {}, signals));
  }

  take(): SignalBatch {
    const batch = [...this.#counts];
    this.#counts.clear();
    return batch;
  }
}

/** Which signals each topic has had since the last `age` but one. */
export class RecentSignals {
  #newer = new Map<Topic, SignalCounts>();
  #older = new Map<Topic, SignalCounts>();

  add(topic: Topic, signals: SignalCounts): void {
    this.#newer.set(topic, { ...this.#newer.get(topic), ...signals });
  }

  namesIn(topic: Topic): string[] {
    return Object.keys({ ...this.#older.get(topic), ...this.#newer.get(topic) });
  }

  age(): void {
    this.#older = this.#newer;
    this.#newer = new Map();
  }
}

export const signalChannel = (bus: Bus) => bus.busyChannel<SignalBatch>("push");

export interface Push {
  /**
   * Tells a topic's listeners, on every process, that something happened, once `db` commits.
   * A signal is only a name, so it can't leak: clients fetch what they may see.
   */
  signal(db: Db, topic: Topic, name?: string): void;
  flush(): void;
}

export function createPush(bus: Bus): Push {
  const channel = signalChannel(bus);
  const tally = new SignalTally();
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const batch = tally.take();
    while (batch.length > 0) channel.publish(batch.splice(0, TOPICS_PER_MESSAGE));
  }

  return {
    flush,
    signal(db, topic, name = CHANGED) {
      afterCommit(db, () => {
        tally.add(topic, { [name]: 1 });
        timer ??= setTimeout(flush, GATHER_MS);
      });
    },
  };
}
