import { sql } from "kysely";
import { anyOf } from "../../platform/database/index.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import { mayOpen } from "./access.ts";
import { describePost } from "./news.ts";

export const notifiable: Notifiables = {
  post: {
    async describe(db, ids) {
      const rows = await db
        .selectFrom("posts")
        .select(["id", "content"])
        .where("id", "=", anyOf(ids))
        .execute();
      return rows.map((post) => ({
        id: post.id,
        name: describePost(post).title,
        path: describePost(post).path,
      }));
    },
    isVisible: (id, readerId) => sql`(select ${mayOpen({ id: readerId })} from posts where posts.id = ${id})`,
  },
};
