create table tips (
  id integer generated always as identity primary key,
  from_user_id integer not null references users,
  to_user_id integer not null references users check (to_user_id <> from_user_id),
  amount integer not null check (amount > 0),
  -- What it was for, such as `post:12`. A tip outlives that, so this is no foreign key.
  subject text,
  message text not null,
  idempotency_key text not null,
  created_at timestamptz not null default site_now(),
  unique (from_user_id, idempotency_key)
);
create index on tips (to_user_id);
create index on tips (subject);

-- Someone with no row takes tips of any size.
create table tip_settings (
  user_id integer primary key references users,
  accepts_tips boolean not null,
  minimum integer not null check (minimum > 0)
);
