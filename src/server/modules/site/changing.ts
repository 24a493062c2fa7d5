import { afterCommit, type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";

/** A transaction after which no process answers from what it had cached. */
export function changeSite<T>({ db, caches }: Platform, work: (tx: Db) => Promise<T>): Promise<T> {
  return transact(db, (tx) => {
    afterCommit(tx, () => caches.clear(["api"]));
    return work(tx);
  });
}
