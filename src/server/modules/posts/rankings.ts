// A ranking of posts is the same for every reader, so a crowd shares it. Who may see which is asked afresh.
import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { Post } from "../../../contract/api/posts.ts";
import { cutPage, type Db, Lookup, prepared, type Slots } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { belongsInFeed } from "./access.ts";
import { postsAsSeenBy, showPosts } from "./views.ts";

const ALL_POSTS = "posts:0";
/** Beyond the page, in case the reader may not see some. */
const SPARE = 40;
/** Longer than any ranking. */
const WHOLE = 10_000;

/** Ends the sharing of every ranking, so that the next has this change. */
export const signalRankings = ({ push }: Platform, db: Db) => push.signal(db, ALL_POSTS);

export const shareRanking = <Ranking>({ crowd }: Platform, key: unknown[], load: () => Promise<Ranking>) =>
  crowd.readCommon(ALL_POSTS, JSON.stringify(key), load);

const selectWanted = prepared(
  (db, { ids, me, offset, limit }: Slots<{ ids: number[]; me: number; offset: number; limit: number }>) =>
    postsAsSeenBy(db, me)
      .where(
        sql<boolean>`id = any(array(
        select ranked.id from unnest(${ids}::int[]) with ordinality ranked (id, place),
          lateral (select from posts where posts.id = ranked.id and ${belongsInFeed({ id: me })} limit 1) wanted
        order by place offset ${offset} limit ${limit}
      ))`,
      )
      .orderBy(sql`array_position(${ids}::int[], id)`),
);

export type Ranked = { id: number; pagePlace: string[] }[];

/**
 * `rank` reads a ranking by `readPlaces`, for no reader. `key` holds all else that it depends on.
 * `addOwn` puts in their places the posts that are ranked for this reader alone.
 */
export async function readRanking(
  platform: Platform,
  viewer: Viewer | null,
  page: Page,
  key: unknown[],
  rank: (part: Page) => Promise<Ranked>,
  addOwn?: (shared: Ranked, part: Page) => Promise<Ranked>,
): Promise<Post[]> {
  const { offset, limit, cursor } = page;
  const me = viewer?.id ?? 0;
  async function readAmong(size: number) {
    const part = { offset: 0, limit: size, cursor: { after: cursor?.after } };
    const shared = await shareRanking(platform, [...key, part], () => rank(part));
    const ranked = addOwn ? await addOwn(shared, part) : shared;
    if (ranked.length === 0) return { found: [], isShort: false };
    const ids = ranked.map(({ id }) => id);
    const rows = await selectWanted(platform.db, { ids, me, offset, limit: limit + 1 });
    const places = new Lookup(ranked);
    const found = rows.map((row) => ({ row, pagePlace: places.get(row.id).pagePlace }));
    return { found, isShort: rows.length <= limit && ranked.length > size };
  }
  const first = await readAmong(offset + limit + SPARE);
  const { found } = first.isShort ? await readAmong(WHOLE) : first;
  return showPosts(
    platform.db,
    me,
    cutPage(found, page).map(({ row }) => row),
  );
}
