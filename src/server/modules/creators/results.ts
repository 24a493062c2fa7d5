// How a creator's clips and battle entries did.

import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, desc, Lookup, readPage } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { entryFacts, viewBattles } from "../battles/index.ts";
import { viewPosts } from "../posts/index.ts";

export async function clipResults(db: Db, viewer: Viewer, page: Page) {
  const listed = db
    .selectFrom("posts")
    .select([
      "id",
      sql<number>`(select count(*) from post_views where post_id = posts.id)`.as("views"),
      sql<number | null>`round(watched_percent::numeric / nullif(watchers, 0))::integer`.as("completion"),
    ])
    .where((eb) => eb.and({ userId: viewer.id, mediaType: "video", removed: false }))
    .where("publishedAt", "is not", null);
  const rows = await readPage(listed, page, [desc("publishedAt"), desc("id")]);
  const ids = rows.map(({ id }) => id);
  const posts = new Lookup(await viewPosts(db, ids, viewer));
  return rows.flatMap(({ id, ...audience }) => {
    const post = posts.find(id);
    return post ? { post, ...audience } : [];
  });
}

/** Votes come only from `viewBattles`, which is what keeps a hidden split hidden. */
export async function battleResults(db: Db, viewer: Viewer, page: Page) {
  const seen = sql`from entry_views where entry_views.entry_id = entry.entry_id`;
  const listed = db
    .selectFrom(entryFacts.as("entry"))
    .select([
      "entryId",
      "battleId",
      sql<number>`(select count(*) ${seen})`.as("views"),
      sql<number | null>`(select round(avg(percent))::integer ${seen})`.as("completion"),
    ])
    .where("userId", "=", viewer.id)
    .where("liveAt", "is not", null);
  const rows = await readPage(listed, page, [desc("liveAt"), desc("battleId")]);
  const ids = rows.map(({ battleId }) => battleId);
  const battles = new Lookup(await viewBattles(db, ids, viewer));
  return rows.flatMap(({ battleId, ...result }) => {
    const battle = battles.find(battleId);
    return battle ? { battle, ...result } : [];
  });
}

/** Keeps the most that this person has watched. An entrant's own views count nothing. */
export async function noteEntryView(
  db: Db,
  entryId: number,
  viewer: Viewer,
  completion: number,
): Promise<void> {
  const entry = await db
    .selectFrom(entryFacts.as("entry"))
    .select("userId")
    .where("entryId", "=", entryId)
    .where("liveAt", "is not", null)
    .executeTakeFirstOrThrow(() => notFound(msg("That entry doesn't exist.")));
  if (entry.userId === viewer.id) return;
  await db
    .insertInto("entryViews")
    .values({ entryId, userId: viewer.id, percent: Math.round(completion * 100) })
    .onConflict((seen) =>
      seen
        .columns(["entryId", "userId"])
        .doUpdateSet({ percent: sql`greatest(entry_views.percent, excluded.percent)` }),
    )
    .execute();
}
