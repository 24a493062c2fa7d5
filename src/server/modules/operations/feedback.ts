import type { Generated } from "kysely";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { desc, readPage, transact } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadPeople } from "../accounts/index.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    feedback: {
      id: Generated<number>;
      userId: number | null;
      content: string;
      page: string;
      done: Generated<boolean>;
      createdAt: Generated<Date>;
    };
  }
}

export function feedbackRoutes(api: Api, { db }: Platform): void {
  api.handle("POST /api/feedback", ({ body, viewer, once }) =>
    once(async (tx) => {
      await tx
        .insertInto("feedback")
        .values({ ...body, userId: viewer?.id })
        .execute();
    }),
  );

  api.handle("PATCH /api/feedback/:id", ({ params: { id }, body: { done }, viewer }) =>
    transact(db, async (tx) => {
      await tx
        .updateTable("feedback")
        .set({ done })
        .where("id", "=", id)
        .returning("id")
        .executeTakeFirstOrThrow(() => notFound(msg("That feedback doesn't exist.")));
      const action = done ? "feedback_done" : "feedback_reopened";
      await recordStaffAction(tx, { actorId: viewer.id, action, subject: `feedback:${id}` });
    }),
  );

  api.handle("GET /api/feedback", async ({ query }) => {
    let newest = db.selectFrom("feedback").selectAll();
    if (query.show) newest = newest.where("done", "=", query.show === "done");
    if (query.before) newest = newest.where("id", "<", query.before);
    const rows = await readPage(newest, query, [desc("id")]);
    const people = await loadPeople(
      db,
      rows.flatMap(({ userId }) => userId ?? []),
    );
    return rows.map((row) => ({
      ...row,
      user: people.find(row.userId),
      createdAt: row.createdAt.toISOString(),
    }));
  });
}
