import { sql } from "kysely";
import { DECISIONS_PATH } from "../../../contract/moderation.ts";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { isCaseFor } from "./reach.ts";

export const notifiable: Notifiables = {
  decision: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("decisions")
        .select(["id", "reason as quote"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((decision) => ({ ...decision, path: DECISIONS_PATH }));
    },
  },
  "decision-reversal": {
    describe: (db, ids) =>
      db
        .selectFrom("decisions")
        .select(["id", "reversalReason as quote"])
        .where("id", "=", anyOf(ids))
        .execute(),
  },
  appeal: {
    describe: (db, ids) =>
      db
        .selectFrom("appeals")
        .select(["decisionId as id", "answer as quote"])
        .where("decisionId", "=", anyOf(ids))
        .execute(),
  },
  case: {
    isVisible: (id, readerId) => sql`(
      select closed_at is null and ${isCaseFor(readerId)} from report_cases where report_cases.id = ${id}
    )`,
  },
};
