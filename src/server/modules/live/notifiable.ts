import { sql } from "kysely";
import { streamPath } from "../../../contract/live.ts";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { titleOf } from "../../platform/titles.ts";
import { wasDeleted } from "../accounts/index.ts";
import { isKnownTo } from "./access.ts";

export const notifiable: Notifiables = {
  stream: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("streams")
        .select(["id", "title", "titlePhrase", "stopReason as quote"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((stream) => ({ ...stream, name: titleOf(stream), path: streamPath(stream.id) }));
    },
    isVisible: (id, readerId) => sql`(
      select ${isKnownTo(readerId)} and not ${wasDeleted(sql.ref("streams.userId"))} from streams where streams.id = ${id}
    )`,
  },
};
