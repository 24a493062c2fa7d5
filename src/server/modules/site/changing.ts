import { afterCommit, type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";

/** A transaction after which no process answers from what it had cached. */
export async function changeSite<T>(
  { db, caches, site }: Platform,
  work: (tx: Db) => Promise<T>,
): Promise<T> {
  const result = await transact(db, (tx) => {
    afterCommit(tx, () => caches.clear(["api"]));
    return work(tx);
  });
  await site.reload();
  return result;
}
