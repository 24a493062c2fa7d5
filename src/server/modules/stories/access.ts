import { sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import { type Db, now } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { maySee } from "../social/index.ts";

export const author = sql.ref<number>("stories.userId");

/** The live stories that `viewer` may open. Their own count before they are published. */
export function selectStories(db: Db, viewer: Viewer | null) {
  return db
    .selectFrom("stories")
    .where("expiresAt", ">", now)
    .where("stories.removed", "=", false)
    .where((eb) => eb.or([eb("isPublished", "=", true), eb(author, "=", viewer?.id ?? 0)]))
    .where(maySee(viewer?.id, author, sql.ref("stories.privacy")));
}

/** A story that `viewer` may open. In a transaction, it can't be deleted by others until that ends. */
export function findStory(db: Db, id: number, viewer: Viewer) {
  return selectStories(db, viewer)
    .selectAll()
    .where("id", "=", id)
    .$if(db.isTransaction, (query) => query.forKeyShare())
    .executeTakeFirstOrThrow(() => notFound(msg("That story doesn't exist.")));
}
