create table api_tokens (
  id integer generated always as identity primary key,
  user_id integer not null references users (present_id),
  name text not null,
  scopes text[] not null,
  token_hash text not null unique,
  created_at timestamptz not null default site_now(),
  last_used_at timestamptz
);
create index on api_tokens (user_id);

create table webhooks (
  id integer generated always as identity primary key,
  tournament_id integer not null references tournaments,
  url text not null,
  format text not null check (format in ('standard', 'discord')),
  -- Its secret is derived from this and the site's own, and isn't stored.
  salt uuid not null default gen_random_uuid(),
  -- The events that it has been given, or that came before it.
  known_events text[] not null,
  -- Its receiver answered 410.
  is_gone boolean not null default false,
  created_at timestamptz not null default site_now()
);
create index on webhooks (tournament_id);

create table webhook_deliveries (
  id integer generated always as identity primary key,
  webhook_id integer not null references webhooks on delete cascade,
  type text not null,
  -- It names people, so it is kept only until it has been delivered or given up.
  body text,
  state text not null default 'waiting' check (state in ('waiting', 'delivered', 'failed')),
  attempts integer not null default 0,
  response_status integer,
  fault text,
  next_attempt_at timestamptz default site_now(),
  created_at timestamptz not null default site_now()
);
create index on webhook_deliveries (webhook_id, id);
