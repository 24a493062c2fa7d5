// Every cache in memory is made here, so that the admin page can measure and clear them all.
import { LRUCache } from "lru-cache";
import type { CacheKind } from "../../contract/caches.ts";
import { type Message, word } from "../../contract/words.ts";
import type { Bus } from "./bus.ts";

class CountedCache<Key extends {}, Value extends {}, Context> extends LRUCache<Key, Value, Context> {
  hits = 0;
  misses = 0;

  override get(key: Key): Value | undefined {
    const value = super.get(key);
    this.#count(value !== undefined);
    return value;
  }

  /** The value, made by `fetchMethod` if need be. Those who ask meanwhile share the one making. */
  obtain(key: Key, context?: Context): Promise<Value> {
    this.#count(this.has(key));
    return this.forceFetch(key, { context } as never);
  }

  #count(isHit: boolean): void {
    if (isHit) this.hits++;
    else this.misses++;
  }
}

type Measured = Pick<CountedCache<string, string, unknown>, "hits" | "misses" | "size" | "clear">;

export class Caches {
  readonly #all: { kind: CacheKind; name: Message; cache: Measured }[] = [];
  readonly #clearings;

  constructor(bus: Bus) {
    this.#clearings = bus.channel<readonly CacheKind[]>("caches");
    this.#clearings.subscribe((kinds) => {
      for (const { kind, cache } of this.#all) if (kinds.includes(kind)) cache.clear();
    });
  }

  create<Key extends {}, Value extends {}, Context = unknown>(
    kind: CacheKind,
    name: Message,
    options: LRUCache.Options<Key, Value, Context>,
  ) {
    // Clearing must not fail the requests that are waiting for a value.
    const cache = new CountedCache({ ignoreFetchAbort: true, ...options });
    this.#all.push({ kind, name, cache });
    return cache;
  }

  /** In every process of the site. */
  clear(kinds: readonly CacheKind[]): void {
    this.#clearings.publish(kinds);
  }

  measure() {
    return this.#all.map(({ kind, name, cache: { hits, misses, size } }) => ({
      kind,
      name: word(name),
      hits,
      misses,
      size,
    }));
  }
}
