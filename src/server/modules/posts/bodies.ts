// The part of a post that is the same for every reader. It checks no access.
import { type Expression, sql } from "kysely";
import { inBatches } from "../../platform/batches.ts";
import { anyOf, type Db, Lookup, prepared, type Slots } from "../../platform/database/index.ts";
import { isSuspended, personRow } from "../accounts/index.ts";
import { mediaRow } from "../media/index.ts";

/** Most posts have no sponsor, file or track, and then nothing is looked up. */
export function unlessNull<Value>(column: string, lookUp: (id: Expression<number>) => Expression<Value>) {
  const id = sql.ref<number>(column);
  return sql<Value | null>`case when ${id} is not null then ${lookUp(id)} end`;
}

const selectBodies = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db
    .selectFrom("posts")
    .select(["id", "content", "mood", "musicTrack", "isAiGenerated", "privacy"])
    .select(["mediaType", "likes", "shares", "editedAt", "answerableBy", "sharesSound", "duetOfId"])
    .select([
      // JSON is parsed several times faster than an array.
      sql<string[]>`to_json(hashtags)`.as("hashtags"),
      sql<Date>`coalesce(published_at, created_at)`.as("shownAt"),
      sql<boolean>`published_at is not null`.as("isPublished"),
      personRow(db, sql.ref("posts.userId")).$notNull().as("author"),
      unlessNull("posts.sponsorId", (id) => personRow(db, id)).as("sponsor"),
      unlessNull("posts.mediaId", (id) => mediaRow(db, id)).as("file"),
      sql<boolean>`shares_sound and privacy = 'public' and not ${isSuspended(sql.ref("posts.userId"))}`.as(
        "offersSound",
      ),
      sql<number | null>`(select id from tracks where post_id = posts.id and not tracks.removed)`.as(
        "soundId",
      ),
    ])
    .where("id", "=", anyOf(ids)),
);

export type Body = Awaited<ReturnType<typeof selectBodies>>[number];

function createLoader(db: Db) {
  return inBatches({
    async run(pages: number[][]) {
      const bodies = new Lookup(await selectBodies(db, { ids: [...new Set(pages.flat())] }));
      return pages.map(() => bodies);
    },
    maxBatch: 50,
    maxWaiting: 20_000,
  });
}

/** A transaction has one of its own, and so sees its own writes. */
const loaders = new WeakMap<Db, ReturnType<typeof createLoader>>();

/** Pages that are read at the same moment share one query, which begins after each has asked. So nothing is stale. */
export function loadBodies(db: Db, ids: number[]): Promise<Lookup<Body>> {
  const load = loaders.get(db) ?? createLoader(db);
  loaders.set(db, load);
  return load(ids);
}
