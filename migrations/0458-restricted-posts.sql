-- A search ranks public posts once for everyone, and finds the others by their authors, for each reader.
create index posts_restricted on posts (user_id, privacy) where privacy <> 'public';

drop index posts_search_words;
create index posts_search_words on posts using gin (word_keys(words, post_block(id))) with (fastupdate = off)
  where privacy = 'public';
