import { errorCode } from "../errors.ts";
import type { Db } from "./connection.ts";

const DEADLOCK = "40P01";
const ATTEMPTS = 3;

const lastWrites = new WeakMap<Db, (() => Promise<unknown>)[]>();
const waitingForCommit = new WeakMap<Db, (() => void)[]>();

/**
 * Runs `work` in a transaction: the one that `db` already is, or a new one. The loser of a deadlock runs
 * again, so whatever `work` does outside the database belongs in `afterCommit`.
 */
export async function transact<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : retryOnDeadlock(() => commit(db, work));
}

/** `write` must be all or nothing: a whole transaction, or one statement outside any. */
export async function retryOnDeadlock<T>(write: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (errorCode(error) !== DEADLOCK || attempt === ATTEMPTS) throw error;
    }
  }
}

async function commit<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  const effects: (() => void)[] = [];
  const result = await db.transaction().execute(async (tx) => {
    const writes: (() => Promise<unknown>)[] = [];
    lastWrites.set(tx, writes);
    waitingForCommit.set(tx, effects);
    const outcome = await work(tx);
    for (const write of writes) await write();
    return outcome;
  });
  for (const effect of effects) effect();
  return result;
}

/** Runs `write` as the last thing in `tx`, which `transact` must have begun. */
export function beforeCommit(tx: Db, write: () => Promise<unknown>): void {
  const writes = lastWrites.get(tx);
  if (!writes) throw new Error("beforeCommit needs a transaction from transact.");
  writes.push(write);
}

/** Runs `effect` once `db`'s transaction commits, and never if it rolls back. Outside one: at once. */
export function afterCommit(db: Db, effect: () => void): void {
  const effects = waitingForCommit.get(db);
  if (effects) effects.push(effect);
  else effect();
}
