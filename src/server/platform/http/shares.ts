import { msg } from "../../../contract/words.ts";
import { Refusal } from "../errors.ts";

export interface Share {
  running: number;
  waiting: number;
}

/** Lets each caller have only a few requests worked on at once. Their others wait, and nobody else does. */
export class Shares {
  readonly #callers = new Map<string, { running: number; queue: (() => void)[] }>();

  async run<T>(caller: string, share: Share, work: () => Promise<T>): Promise<T> {
    const own = this.#callers.get(caller) ?? { running: 0, queue: [] };
    this.#callers.set(caller, own);
    if (own.running < share.running) own.running++;
    else if (own.queue.length < share.waiting) await new Promise<void>((go) => own.queue.push(go));
    else
      throw new Refusal(429, "too_fast", msg("That's too many requests at once. Wait a moment.")).retryAfter(
        1,
      );
    try {
      return await work();
    } finally {
      const next = own.queue.shift();
      if (next) next();
      else if (--own.running === 0) this.#callers.delete(caller);
    }
  }
}
