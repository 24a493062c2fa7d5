create table notifications (
  id integer generated always as identity primary key,
  user_id integer not null references users,
  kind text not null,
  -- Null for news that comes from no one, which blocks therefore never hide.
  actor_id integer references users check (actor_id <> user_id),
  subject text not null,
  source text not null,
  -- Rows with one key that are unread, or were read together, show as one line.
  group_key text not null,
  title text not null,
  detail text not null,
  path text not null,
  -- False when the kind is off for the inbox. The row still stops a second email.
  shown boolean not null,
  created_at timestamptz not null default site_now(),
  read_at timestamptz,
  unique nulls not distinct (user_id, kind, subject, source, actor_id)
);
create index on notifications (user_id, group_key) where read_at is null;
create index on notifications (subject);
create index on notifications (source) where source <> '';
create index on notifications (created_at);

-- With no row, both are on.
create table notification_settings (
  user_id integer not null references users,
  kind text not null,
  inbox boolean not null default true,
  email boolean not null default true,
  primary key (user_id, kind)
);

-- Written by the battles module.
create table battle_follows (
  battle_id integer not null references battles on delete cascade,
  user_id integer not null references users,
  primary key (battle_id, user_id)
);
