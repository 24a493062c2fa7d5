import { SITE_TOPIC } from "../../../contract/site.ts";
import { afterCommit, type Db, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";

/** A transaction after which no process answers from what it had cached, and open screens ask again. */
export async function changeSite<T>(
  { db, caches, push, site }: Platform,
  work: (tx: Db) => Promise<T>,
): Promise<T> {
  const result = await transact(db, (tx) => {
    afterCommit(tx, () => caches.clear(["api"]));
    push.signal(tx, SITE_TOPIC);
    return work(tx);
  });
  await site.reload();
  return result;
}
