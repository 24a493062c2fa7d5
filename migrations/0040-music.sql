-- A track is a link to a streaming service, or the sound of an audio post.
create table tracks (
  id integer generated always as identity primary key,
  source text not null check (source in ('spotify', 'youtube', 'apple', 'soundcloud', 'versus')),
  -- The service's own name for it, which is the same however its link was written.
  link_key text,
  url text,
  post_id integer unique references posts on delete cascade,
  title text not null,
  -- Null for a sound, whose artist is its creator.
  artist text,
  mood text,
  cover_id integer references media,
  added_by integer not null references users,
  likes integer not null default 0 check (likes >= 0),
  plays integer not null default 0 check (plays >= 0),
  created_at timestamptz not null default site_now(),
  unique (source, link_key),
  check (num_nonnulls(link_key, url, artist) = case when source = 'versus' then 0 else 3 end),
  check ((source = 'versus') = (post_id is not null))
);
create index on tracks (cover_id);

create table track_likes (
  track_id integer not null references tracks on delete cascade,
  user_id integer not null references users,
  created_at timestamptz not null default site_now(),
  primary key (track_id, user_id)
);
create index on track_likes (user_id);
create index on track_likes (created_at);

-- One play for each person, track and day.
create table track_plays (
  track_id integer not null references tracks on delete cascade,
  user_id integer not null references users,
  day date not null default (site_now() at time zone 'utc')::date,
  primary key (track_id, user_id, day)
);
create index on track_plays (day);

alter table posts add column track_id integer references tracks on delete set null;
create index on posts (track_id, published_at, id) where track_id is not null;
