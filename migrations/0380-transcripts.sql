alter table media
  -- Null once it has its automatic captions, or if they were never asked for.
  add transcription text check (transcription in ('waiting', 'no_speech', 'failed'));

alter table media_files
  add is_automatic boolean not null default false,
  -- A track's plain text, which search reads.
  add words text,
  add folded_words text generated always as (search_fold(words)) stored;

create index media_files_search on media_files using gin (folded_words gin_trgm_ops) where folded_words is not null;
