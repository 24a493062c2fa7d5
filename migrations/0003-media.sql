create table media (
  id integer generated always as identity primary key,
  owner_id integer not null references users,
  kind text not null check (kind in ('video', 'image', 'audio')),
  status text not null default 'processing' check (status in ('processing', 'ready', 'failed')),
  width integer,
  height integer,
  duration_seconds double precision,
  error text,
  -- How often processing has begun, so that an upload that keeps killing its worker is given up.
  tries integer not null default 0,
  placeholder text,
  waveform smallint[],
  cover_seconds double precision,
  alt_text text not null default '',
  created_at timestamptz not null default site_now()
);
create index on media (owner_id);

-- The file as it was sent. It holds location and device, so it is kept apart from what is served.
create table media_originals (
  media_id integer primary key references media on delete cascade,
  bytes bigint not null,
  -- The tracks of a video or of audio.
  recording jsonb,
  -- Where a trimmed upload begins in it.
  start_seconds double precision not null default 0 check (start_seconds >= 0)
);

-- What may be served. The content under a name never changes.
create table media_files (
  media_id integer not null references media on delete cascade,
  name text not null,
  role text not null check (role in ('rendition', 'variant', 'sound', 'poster', 'captions')),
  -- Null while a prepared video waits for its file.
  bytes bigint,
  width integer,
  height integer,
  language text,
  primary key (media_id, name),
  unique (media_id, language),
  check ((role = 'captions') = (language is not null)),
  check ((role in ('rendition', 'variant')) = (width is not null and height is not null))
);
create unique index on media_files (media_id) where role = 'poster';

-- One row for each use of a file. It is served to whomever any of its unexpired grants allows.
create table media_grants (
  use text not null,
  media_id integer not null references media on delete cascade,
  audience text not null check (audience in ('everyone', 'public', 'friends', 'private')),
  expires_at timestamptz,
  primary key (use, media_id)
);
create index on media_grants (media_id);

-- Resumable uploads. A finished one is remembered, in case its last reply was lost.
create table uploads (
  id text primary key,
  owner_id integer not null references users,
  bytes bigint not null check (bytes > 0),
  media_id integer references media on delete cascade,
  created_at timestamptz not null default site_now()
);
create index on uploads (owner_id);
create index on uploads (media_id);
