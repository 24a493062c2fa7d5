// Which tracks a list holds, and in what order.
import { sql } from "kysely";
import type { Track, TrackQuery } from "../../../contract/api/music.ts";
import type { Mood } from "../../../contract/moods.ts";
import { MUSIC_LIMITS } from "../../../contract/music.ts";
import { parseMusicLink } from "../../../contract/music-links.ts";
import type { Db } from "../../platform/database/index.ts";
import { artistName, catalogue } from "./access.ts";
import { type Reader, viewTracks } from "./views.ts";

const TREND = { days: 7, post: 10, like: 3, play: 1 };
/** Later words of a search or a draft are ignored. */
const MAX_WORDS = 60;
/** These say nothing of what a draft is about. */
const FILLER = new Set(
  "the and for with this that you your are was but not from have has its our out all one".split(" "),
);

const since = sql`(site_now() - make_interval(days => ${TREND.days}))`;

/** A person's posts count once for each track, and nobody lifts a track of their own making. */
const trend = sql<{ trackId: number; score: number }>`(
  select uses.track_id, sum(points) as score from (
    select distinct track_id, user_id, ${TREND.post}::int as points from posts
      where track_id is not null and privacy = 'public' and not removed and published_at > ${since}
    union all select track_id, user_id, ${TREND.like} from track_likes where created_at > ${since}
    union all select track_id, user_id, ${TREND.play} from track_plays where day > (${since} at time zone 'utc')::date
  ) uses join tracks used on used.id = uses.track_id
  where used.post_id is null or used.added_by <> uses.user_id
  group by uses.track_id
)`.as("trend");

const BY_TREND = sql`trend.score desc nulls last, tracks.plays + tracks.likes desc, tracks.id desc`;

const withTrend = (db: Db, readerId: number | undefined) =>
  catalogue(db, readerId).leftJoin(trend, "trend.trackId", "tracks.id").select("tracks.id");

const names = sql`search_fold(tracks.title || ' ' || ${artistName})`;

function matches(typed: string) {
  const link = parseMusicLink(typed);
  if (link) return sql<boolean>`(tracks.source = ${link.source} and tracks.link_key = ${link.key})`;
  const words = typed.split(/[\s·]+/).slice(0, MAX_WORDS);
  return sql<boolean>`(select bool_and(strpos(${names}, search_fold(word)) > 0) from unnest(${words}::text[]) word)`;
}

async function show(db: Db, list: Promise<{ id: number }[]>, reader: Reader): Promise<Track[]> {
  const ids = (await list).map(({ id }) => id);
  return viewTracks(db, ids, reader);
}

export function listTracks(db: Db, reader: Reader, { q, mood, list, limit, offset }: TrackQuery) {
  let query = withTrend(db, reader?.id).limit(limit).offset(offset);
  if (q) query = query.where(matches(q));
  if (mood) query = query.where("tracks.mood", "=", mood);
  if (list === "liked")
    query = query.where(
      sql<boolean>`tracks.id in (select track_id from track_likes where user_id = ${reader?.id ?? 0})`,
    );
  return show(db, query.orderBy(list === "trending" ? BY_TREND : sql`tracks.id desc`).execute(), reader);
}

function keywordsOf(text: string): string[] {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]{2,}/gu) ?? [];
  return [...new Set(words)].filter((word) => !FILLER.has(word)).slice(0, MAX_WORDS);
}

interface Wish {
  viewerId?: number | null;
  text?: string;
  mood?: Mood | null;
  limit?: number;
}

/** Tracks for a draft. A word in common with a track's names or hashtags is worth two, the same mood one. */
export function suggestTracks(db: Db, { viewerId, text = "", mood, limit }: Wish): Promise<Track[]> {
  const described = sql`${names} || ' ' || search_fold(coalesce(array_to_string(origin.hashtags, ' '), ''))`;
  const wordsShared = sql`(
    select count(*) from unnest(${keywordsOf(text)}::text[]) word
    where search_fold(word) = any(regexp_split_to_array(${described}, '[[:space:][:punct:]]+'))
  )`;
  const fit = sql`2 * ${wordsShared} + coalesce(tracks.mood = ${mood ?? null}, false)::int`;
  const best = withTrend(db, viewerId ?? undefined)
    .orderBy(fit, "desc")
    .orderBy(BY_TREND)
    .limit(limit ?? MUSIC_LIMITS.suggestions);
  return show(db, best.execute(), viewerId ? { id: viewerId } : null);
}
