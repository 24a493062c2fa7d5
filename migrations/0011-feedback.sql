create table feedback (
  id integer generated always as identity primary key,
  -- Null for a guest.
  user_id integer references users,
  content text not null check (content <> ''),
  page text not null,
  created_at timestamptz not null default site_now()
);
