-- For You leaves out what its reader has seen.
create index on post_views (user_id, post_id);

-- Trigrams can't find one or two characters inside a word, yet in Chinese or Korean, or as emoji, they are a
-- whole search. Text in plain ASCII adds next to nothing to this index.
create function non_ascii_characters(words text) returns text[] language sql immutable parallel safe
return case when octet_length(words) = length(words) then '{}'
  else string_to_array(regexp_replace(words, '[\x01-\x7f]+', '', 'g'), null) end;

create index posts_search_characters on posts using gin (non_ascii_characters(words));

-- Stored, as for posts: folding each match again to rank it was most of a search's cost.
alter table users add column words text generated always as (user_words(username, name)) stored;
drop index users_search;
create index users_search on users using gin (words gin_trgm_ops) where kind <> 'audience';
