-- Trigrams find every post that has a word, and the newest must then be picked from them all. This index files each word
-- under a block of posts, so a search reads the newest blocks only.
create function post_block(id integer) returns integer language sql immutable parallel safe
return id / 16384;

-- Hashed, since a word may be too long for an index. A search checks the text of what it finds.
create function word_keys(words text, block integer) returns integer[] language sql immutable parallel safe
return array(
  select hashtext(block::text || ' ' || word) from regexp_split_to_table(words, '[^[:alnum:]]+') word where word <> ''
);

-- With no list of pending entries, which the search of each block would read again.
create index posts_search_words on posts using gin (word_keys(words, post_block(id))) with (fastupdate = off);
