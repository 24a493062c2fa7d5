// A believable site of any size, written straight into the database.
import type pg from "pg";
import { MOODS } from "../../src/contract/moods.ts";

const POSTS_PER_PERSON = 20;
const READERS = 1_000;
const TABLES =
  `users posts post_tags post_likes post_views comments media media_files media_grants follows blocks mutes
  ratings notifications messages conversations`.split(/\s+/);

/** One post in ten thousand has it. */
export const RARE_WORD = "xylophone";
/** In order of how often they are used. Twenty thousand made-up words come after them. */
const COMMON_WORDS = `the my this dance new today battle love night first music with friends final street song
  practice crew cover round stage city summer guitar freestyle morning vote challenge studio weekend`.split(
  /\s+/,
);
const FIRST_NAMES =
  `Maya Ana Ben Omar Lena Kofi Yuki Ravi Sofia Liam Noor Chen Ines Tariq Elsa Diego Amara Ivan
  Priya Hugo Zara Mateo Freya Jamal Nina Oscar Leila Emeka Greta Pablo`.split(/\s+/);
const SYLLABLES = [..."bcdfghklmnprstvw"].flatMap((start) => [..."aeiou"].map((vowel) => start + vowel));

function madeUpWord(number: number): string {
  const scattered = (number * 7_919) % SYLLABLES.length ** 3;
  const syllables = [0, 1, 2].map((place) => Math.floor(scattered / SYLLABLES.length ** place));
  return syllables.map((index) => SYLLABLES[index % SYLLABLES.length]).join("") + ("nrlst"[number % 8] ?? "");
}

const MADE_UP_WORDS = Array.from({ length: 20_000 }, (_, number) => madeUpWord(number));
export const WORDS = [...COMMON_WORDS, ...MADE_UP_WORDS];

/** From 1 to `count`, by Zipf's law: 1 comes twice as often as 2. */
const zipf = (count: number) => `floor(power(${count}, random()))::int`;
const oneOf = (values: readonly string[]) =>
  `('{${values}}'::text[])[1 + floor(random() * ${values.length})::int]`;
/** Names have a fixed width, so that picking one doesn't walk the array. */
const word = (among: number) => `('{${WORDS.slice(0, among)}}'::name[])[${zipf(among)}]::text`;

interface Growth {
  posts: number;
  /** The newest post and account before this growth, and the newest account after it. */
  lastPost: number;
  lastOldUser: number;
  lastUser: number;
}

function statements({ posts, lastPost, lastOldUser, lastUser }: Growth): string[] {
  const anyone = `(1 + floor(random() * ${lastUser})::int)`;
  /** A few accounts get much of the attention. */
  const someonePopular = `(1 + floor(power(random(), 3) * ${lastUser})::int)`;
  const newcomers = `generate_series(${lastOldUser + 1}, ${lastUser}) me`;
  const newPosts = `posts.id > ${lastPost}`;
  const pairs = (each: number, other: string) => `(
    select distinct me, other from (select me, ${other} as other from ${newcomers}, generate_series(1, ${each})) drawn
    where me <> other order by me
  ) pairs`;

  return [
    // The new posts fill the last 30 days, so a larger site is also a busier one.
    "update posts set published_at = published_at - interval '30 days'",
    `insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, media_id, media_type, likes, published_at)
     select case when random() < 0.3 then ${someonePopular} else ${anyone} end,
       concat_ws(' ', ${Array(6).fill(word(WORDS.length))}, case when n % 10000 = 0 then '${RARE_WORD}' end),
       ${oneOf(MOODS)}, case when n % 3 > 0 then array[${word(2_000)}] else '{}' end, false,
       case n % 25 when 1 then 'friends' when 2 then 'private' else 'public' end,
       case when n % 5 = 0 then ${lastPost} + n end, case when n % 5 = 0 then 'video' end,
       least(floor(power(1 - random(), -0.6)) - 1, 500),
       now() - interval '30 days' * (1 - n::float / ${posts})
     from generate_series(1, ${posts}) n`,
    `insert into post_tags select id, tag, tag from posts, unnest(hashtags) tag where ${newPosts}`,
    `insert into post_likes (post_id, user_id, created_at)
     select id, 1 + (id::bigint * 7919 + n * 13) % ${lastUser}, published_at
     from posts, generate_series(1, least(likes, ${Math.floor(lastUser / 13)})) n where ${newPosts}`,
    `insert into post_views (post_id, user_id)
     select post_id, user_id from post_likes where post_id > ${lastPost} and post_id % 4 = 0`,
    `insert into comments (subject_kind, subject_id, user_id, content)
     select 'post', id, ${anyone}, 'Well done' from posts where ${newPosts} and likes > 1`,
    `insert into media (id, owner_id, kind, status, width, height, duration_seconds, placeholder) overriding system value
     select media_id, user_id, 'video', 'ready', 720, 1280, 15, 'data:image/webp;base64,' || repeat(md5(id::text), 4)
     from posts where ${newPosts} and media_id is not null`,
    "select setval(pg_get_serial_sequence('media', 'id'), max(id)) from media",
    `insert into media_files (media_id, name, role, bytes, width, height)
     select id, file.* from media, (values
       ('360.mp4', 'rendition', 900000, 360, 640), ('720.mp4', 'rendition', 3000000, 720, 1280),
       ('poster.jpg', 'poster', 40000, null, null)
     ) file where id > ${lastPost}`,
    `insert into media_grants (use, media_id, audience)
     select 'post:' || id, media_id, privacy from posts where ${newPosts} and media_id is not null`,
    `insert into follows (follower_id, followee_id) select * from ${pairs(20, someonePopular)}`,
    `update users set followers = counted.followers, popularity = counted.followers
     from (select followee_id, count(*) as followers from follows group by followee_id) counted where id = followee_id`,
    `insert into blocks select * from ${pairs(1, anyone)} where me % 5 = 0`,
    `insert into mutes select * from ${pairs(1, anyone)} where me % 4 = 0`,
    `insert into ratings
     select me, scope, 1000 + random() * 1000, 80, 0.06, random() * 20, random() * 20, 0, now(), now() + interval '90 days'
     from ${newcomers}, unnest('{overall,dance}'::text[]) scope`,
    `insert into notifications (user_id, kind, actor_id, subject, source, group_key, facts, shown)
     select me, 'like', other, 'post:' || (other % 8 + 1), '', 'like:' || other % 8, '{"event": "like"}', true
     from ${pairs(10, anyone)}`,
    `with sent as (
       insert into messages (sender_id, recipient_id, content)
       select me, other, 'See you at the final' from ${pairs(3, anyone)} returning *
     )
     insert into conversations (user_id, other_id, standing, last_message_id)
     select distinct on (me, other) me, other, 'accepted', id
     from sent, lateral (values (sender_id, recipient_id), (recipient_id, sender_id)) sides (me, other)
     order by me, other, id desc`,
  ];
}

/** Building an index once is far quicker than adding to it row by row. Keys stay. */
async function withoutIndexes(database: pg.Pool, fill: () => Promise<void>): Promise<void> {
  const { rows } = await database.query<{ name: string; definition: string }>(
    `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
     from pg_index where indrelid = any($1::regclass[]) and not indisunique`,
    [TABLES],
  );
  await database.query(`drop index ${rows.map(({ name }) => name)}`);
  await fill();
  await Promise.all(
    rows.map(({ definition }) => database.query(`set local maintenance_work_mem = '128MB'; ${definition}`)),
  );
}

async function lastId(database: pg.Pool, table: string): Promise<number> {
  return (await database.query(`select coalesce(max(id), 0) as id from ${table}`)).rows[0].id;
}

/** Grows the site to this many posts, and all else in step. `addReaders` makes the last of its accounts. */
export async function growTo<Readers>(
  database: pg.Pool,
  totalPosts: number,
  addReaders?: (count: number) => Promise<Readers>,
) {
  const [lastPost, lastOldUser] = [await lastId(database, "posts"), await lastId(database, "users")];
  const posts = totalPosts - lastPost;
  await database.query(
    `insert into users (username, name, email, birth_date)
     select lower(given) || n, given || ' ' || initcap(family), n || '@example.com', '1995-04-02' from (
       select n, ${oneOf(FIRST_NAMES)} as given,
         case when n % 2500 = 0 then '${RARE_WORD}' else ${oneOf(MADE_UP_WORDS.slice(-2_000))} end as family
       from generate_series(${lastOldUser + 1}, ${lastOldUser + posts / POSTS_PER_PERSON - READERS}) n
     ) people`,
  );
  const readers = await addReaders?.(READERS);
  const lastUser = await lastId(database, "users");

  await withoutIndexes(database, async () => {
    // As a replica it checks no foreign keys, which would take longer than all the rest.
    const settings = ["set local session_replication_role = replica", "set local work_mem = '128MB'"];
    const inserts = statements({ posts, lastPost, lastOldUser, lastUser });
    await database.query([...settings, "select setseed(0.12)", ...inserts].join(";\n"));
  });
  await Promise.all(TABLES.map((table) => database.query(`vacuum analyze ${table}`)));
  // Or the writing of all this would go on during the measurements.
  await database.query("checkpoint");
  return readers;
}
