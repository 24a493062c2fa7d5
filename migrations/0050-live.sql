create table streams (
  id integer generated always as identity primary key,
  user_id integer not null references users,
  title text not null,
  description text not null default '',
  -- Set when the stream is its owner's entry in a live battle.
  battle_id integer references battles,
  ticket_price integer not null default 0 check (ticket_price = 0 or ticket_price between 100 and 5000),
  secret text not null,
  status text not null default 'waiting' check (status in ('waiting', 'live', 'ended')),
  -- A live stream is off air during a drop.
  on_air boolean not null default false,
  has_webrtc boolean not null default false,
  slow_seconds integer not null default 0 check (slow_seconds >= 0),
  views integer not null default 0 check (views >= 0),
  likes integer not null default 0 check (likes >= 0),
  thumbnail_at timestamptz,
  replay_id integer references media on delete set null,
  end_reason text check (end_reason in ('owner', 'abandoned', 'too_long', 'moderator', 'battle_over')),
  created_at timestamptz not null default site_now(),
  started_at timestamptz,
  off_air_at timestamptz,
  ended_at timestamptz,
  check ((ended_at is not null) = (status = 'ended')),
  check (battle_id is null or ticket_price = 0)
);
create unique index one_unfinished_stream on streams (user_id) where ended_at is null;
create index on streams (user_id, id);
create index on streams (battle_id);
create index on streams (replay_id);

create table tickets (
  stream_id integer not null references streams,
  user_id integer not null references users,
  refunded boolean not null default false,
  created_at timestamptz not null default site_now(),
  primary key (stream_id, user_id)
);
create index on tickets (user_id);

create table stream_likes (
  stream_id integer not null references streams on delete cascade,
  user_id integer not null references users,
  primary key (stream_id, user_id)
);
