// Which tracks a list holds, and in what order.

import { sql } from "kysely";
import type { Track, TrackQuery } from "../../../contract/api/music.ts";
import type { Mood } from "../../../contract/moods.ts";
import { MUSIC_LIMITS } from "../../../contract/music.ts";
import { parseMusicLink } from "../../../contract/music-links.ts";
import { type Db, desc, readPage, refreshScore } from "../../platform/database/index.ts";
import { artistName, catalogue, isListed, isUsableBy } from "./access.ts";
import { postSource } from "./post-source.ts";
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
const trend = () => sql<number>`(
  select coalesce(sum(points), 0) from (
    select distinct track_id, user_id, ${TREND.post}::int as points from ${postSource().uses} post
      where published_at > ${since}
    union all select track_id, user_id, ${TREND.like} from track_likes where created_at > ${since}
    union all select track_id, user_id, ${TREND.play} from track_plays where day > (${since} at time zone 'utc')::date
  ) uses
  where uses.track_id = tracks.id and (tracks.post_id is null or tracks.added_by <> uses.user_id)
)`;

export async function scoreTracks(db: Db): Promise<void> {
  await refreshScore(db, "tracks", "trend", sql`case when is_listed then ${trend()} else 0 end`);
  await refreshScore(db, "tracks", "popularity", sql`plays + likes`);
}

const BY_TREND = [desc("tracks.trend"), desc("tracks.popularity"), desc("tracks.id")];

const listed = (db: Db, readerId: number | undefined) =>
  catalogue(db, readerId).select("tracks.id").where(isListed);

const likedBy = (db: Db, readerId: number | undefined) =>
  catalogue(db, readerId)
    .select("tracks.id")
    .where(sql<boolean>`tracks.id in (select track_id from track_likes where user_id = ${readerId ?? 0})`);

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

export function listTracks(db: Db, reader: Reader, { q, mood, source, list, ...page }: TrackQuery) {
  let query = (list === "liked" ? likedBy : listed)(db, reader?.id);
  if (q) query = query.where(matches(q));
  if (mood) query = query.where("tracks.mood", "=", mood);
  if (source) query = query.where("tracks.source", "=", source);
  if (source === "versus") query = query.where(isUsableBy(reader?.id));
  return show(db, readPage(query, page, list === "trending" ? BY_TREND : [desc("tracks.id")]), reader);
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
  const page = { limit: limit ?? MUSIC_LIMITS.suggestions, offset: 0 };
  const best = readPage(listed(db, viewerId ?? undefined), page, [desc(fit), ...BY_TREND]);
  return show(db, best, viewerId ? { id: viewerId } : null);
}
