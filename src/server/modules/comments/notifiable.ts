import { sql } from "kysely";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { isPublicComment } from "./access.ts";
import type { Subjects } from "./subjects.ts";

export function notifiable(subjects: Subjects): Notifiables {
  const curators = Object.entries(subjects).flatMap(([kind, { curatorOf }]) =>
    curatorOf ? sql`when ${sql.lit(kind)} then ${curatorOf(sql.ref("comments.subjectId"))}` : [],
  );
  const curator = sql<number>`(case comments.subject_kind ${sql.join(curators, sql` `)} end)`;
  return {
    comment: {
      describe: (db, ids) =>
        db.selectFrom("comments").select(["id", "content as quote"]).where("id", "=", anyOf(ids)).execute(),
      // The comment's author and subject are the notification's own, which are asked anyway.
      isVisible: (id) => sql`(select ${isPublicComment(curator)} from comments where comments.id = ${id})`,
    },
  };
}
