import type { DataFolder } from "./data-folder.ts";
import type { Db } from "./database/index.ts";

declare module "./database/tables.ts" {
  interface Tables {
    siteSecret: { secret: string };
  }
}

/**
 * The processes of a site on an outside database may share no disk, so the first one leaves its
 * folder's secret in the database, and all of them use that.
 */
export async function withSharedSecret(db: Db, folder: DataFolder): Promise<DataFolder> {
  await db
    .insertInto("siteSecret")
    .values({ secret: folder.secret })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { secret } = await db.selectFrom("siteSecret").select("secret").executeTakeFirstOrThrow();
  return { ...folder, secret };
}
