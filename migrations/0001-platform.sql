-- The site's clock. Every deadline reads it, so tests can replace it to move time.
create function site_now() returns timestamptz
language sql stable as 'select statement_timestamp()';

-- These two hold only passing state, so they skip the write-ahead log.
create unlogged table rate_limits (
  key text primary key,
  points integer not null default 0,
  expire bigint
);

create unlogged table presence (
  topic text not null,
  process_id uuid not null,
  watchers integer not null,
  expires_at timestamptz not null,
  primary key (topic, process_id)
);
