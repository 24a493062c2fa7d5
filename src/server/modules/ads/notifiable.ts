import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";
import { isAdmin } from "../notifications/index.ts";

const selectAds = (db: Db, ids: number[]) =>
  db
    .selectFrom("ads")
    .select(["id", "title", "titlePhrase", "rejectionReason as quote"])
    .where("id", "=", anyOf(ids))
    .execute();

export const notifiable: Notifiables = {
  ad: {
    describe: async (db, ids) =>
      (await selectAds(db, ids)).map((ad) => ({ ...ad, name: titleOf(ad), path: "/ads" })),
  },
  "ad-review": {
    describe: async (db, ids) =>
      (await selectAds(db, ids)).map((ad) => ({ ...ad, name: titleOf(ad), path: "/admin/ads" })),
    isVisible: (id, readerId) =>
      sql`(select status = 'pending' and ${isAdmin(readerId)} from ads where ads.id = ${id})`,
  },
};
