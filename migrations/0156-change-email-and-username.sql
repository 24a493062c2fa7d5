-- Set on a link that moves the account to this address once it is opened.
alter table account_links add column new_email text;

-- A name that someone gave up still leads to them for a while, so nobody else inherits its links and mentions.
create table former_usernames (
  -- In lower case.
  username text primary key,
  user_id integer not null references users (present_id),
  created_at timestamptz not null default site_now(),
  expires_at timestamptz not null
);
create index on former_usernames (user_id);
