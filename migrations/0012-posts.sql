create table posts (
  id integer generated always as identity primary key,
  user_id integer not null references users,
  content text not null,
  mood text not null,
  hashtags text[] not null,
  music_track text,
  is_ai_generated boolean not null,
  privacy text not null check (privacy in ('public', 'friends', 'private')),
  media_id integer references media,
  media_type text check ((media_type is null) = (media_id is null)),
  request_key text,
  likes integer not null default 0 check (likes >= 0),
  shares integer not null default 0 check (shares >= 0),
  -- How many people reported watching its clip, and the sum of how much of it each saw, in percent.
  watchers integer not null default 0,
  watched_percent bigint not null default 0,
  created_at timestamptz not null default site_now(),
  -- Null while its file is processed. Lists go by this, so a slow file doesn't bury its post.
  published_at timestamptz,
  edited_at timestamptz,
  unique (user_id, request_key)
);
create index on posts (published_at, id);
create index on posts (mood, published_at, id);
create index on posts (user_id, published_at, id);
create index on posts (media_id);

create table post_tags (
  post_id integer not null references posts on delete cascade,
  -- The folded form, by which spellings are one tag.
  key text not null,
  tag text not null,
  primary key (post_id, key)
);
create index on post_tags (key, post_id);

create table post_likes (
  post_id integer not null references posts on delete cascade,
  user_id integer not null references users,
  created_at timestamptz not null default site_now(),
  primary key (post_id, user_id)
);
create index on post_likes (user_id, created_at);

create table post_saves (
  post_id integer not null references posts on delete cascade,
  user_id integer not null references users,
  created_at timestamptz not null default site_now(),
  primary key (post_id, user_id)
);
create index on post_saves (user_id, created_at);

create table post_shares (
  post_id integer not null references posts on delete cascade,
  user_id integer not null references users,
  created_at timestamptz not null default site_now(),
  primary key (post_id, user_id)
);

create table post_views (
  post_id integer not null references posts on delete cascade,
  user_id integer not null references users,
  -- The most of its clip that they have seen. Null for a post with none.
  percent integer check (percent between 0 and 100),
  primary key (post_id, user_id)
);

-- "Not interested".
create table post_dismissals (
  post_id integer not null references posts on delete cascade,
  user_id integer not null references users,
  created_at timestamptz not null default site_now(),
  primary key (post_id, user_id)
);
create index on post_dismissals (user_id, created_at);
