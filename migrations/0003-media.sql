create table media (
  id integer generated always as identity primary key,
  owner_id integer not null references users,
  kind text not null check (kind in ('video', 'image', 'audio')),
  status text not null default 'processing' check (status in ('processing', 'ready', 'failed')),
  width integer,
  height integer,
  duration_seconds double precision,
  error text,
  created_at timestamptz not null default site_now()
);
create index on media (owner_id);

-- One row for each use of a file. It is served to whomever any of its grants allows.
create table media_grants (
  use text not null,
  media_id integer not null references media,
  audience text not null check (audience in ('public', 'private')),
  expires_at timestamptz,
  primary key (use, media_id)
);
create index on media_grants (media_id);
