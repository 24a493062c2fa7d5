import { errorCode } from "../errors.ts";
import type { Db } from "./connection.ts";

const DEADLOCK = "40P01";
const ATTEMPTS = 3;

const waitingForCommit = new WeakMap<Db, (() => void)[]>();

/**
 * Runs `work` in a transaction: the one that `db` already is, or a new one. The loser of a deadlock runs
 * again, so whatever `work` does outside the database belongs in `afterCommit`.
 */
export async function transact<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : outlastDeadlocks(() => commit(db, work));
}

/** `write` must be all or nothing: a whole transaction, or one statement outside any. */
export async function outlastDeadlocks<T>(write: () => Promise<T>): Promise<T> {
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
  const result = await db.transaction().execute((tx) => {
    waitingForCommit.set(tx, effects);
    return work(tx);
  });
  for (const effect of effects) effect();
  return result;
}

/** Runs `effect` once `db`'s transaction commits, and never if it rolls back. Outside one: at once. */
export function afterCommit(db: Db, effect: () => void): void {
  const effects = waitingForCommit.get(db);
  if (effects) effects.push(effect);
  else effect();
}
