create extension if not exists pg_trgm;

-- Text as search compares it: one case, one width, and no accents on Latin, Greek or Cyrillic letters.
create function search_fold(original text) returns text language sql immutable parallel safe
return normalize(regexp_replace(lower(upper(normalize(original, nfkd))), '[\u0300-\u036f]', '', 'g'), nfc);

-- What each kind of thing is found by. A query must call these with the same columns to use the indexes.
create function post_words(content text, hashtags text[], music_track text) returns text
language sql immutable parallel safe
return search_fold(content || array_to_string(''::text || hashtags, ' #') || ' ' || coalesce(music_track, ''));

create function user_words(username text, name text) returns text language sql immutable parallel safe
return search_fold('@' || username || ' ' || name);

create function battle_words(title text, description text, arena text) returns text
language sql immutable parallel safe
return search_fold(title || ' ' || description || ' #' || arena);

-- Stored, because a word too short for trigrams is looked for in every post, and folding each one is slow.
alter table posts add column words text generated always as (post_words(content, hashtags, music_track)) stored;

create index posts_search on posts using gin (words gin_trgm_ops);
create index users_search on users using gin (user_words(username, name) gin_trgm_ops) where kind <> 'audience';
create index battles_search on battles using gin (battle_words(title, description, arena) gin_trgm_ops);
