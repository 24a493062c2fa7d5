create table stories (
  id integer generated always as identity primary key,
  user_id integer not null references users,
  -- One story to a file, so that a retried submit can't double it.
  media_id integer not null unique references media,
  caption text not null,
  privacy text not null check (privacy in ('public', 'friends')),
  -- False while its file is processed. Its day starts again once the file is ready.
  is_published boolean not null,
  created_at timestamptz not null default site_now(),
  expires_at timestamptz not null check (expires_at > created_at)
);
create index on stories (user_id);
create index on stories (expires_at);

create table story_views (
  story_id integer not null references stories on delete cascade,
  user_id integer not null references users,
  viewed_at timestamptz not null default site_now(),
  primary key (story_id, user_id)
);
