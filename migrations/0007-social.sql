create table follows (
  follower_id integer not null references users,
  followee_id integer not null references users check (followee_id <> follower_id),
  created_at timestamptz not null default site_now(),
  primary key (follower_id, followee_id)
);
create index on follows (followee_id, created_at);

-- A friendship is two rows, one from each side.
create table friendships (
  user_id integer not null references users,
  friend_id integer not null references users check (friend_id <> user_id),
  created_at timestamptz not null default site_now(),
  primary key (user_id, friend_id),
  foreign key (friend_id, user_id) references friendships (user_id, friend_id) deferrable initially deferred
);

create table blocks (
  blocker_id integer not null references users,
  blocked_id integer not null references users check (blocked_id <> blocker_id),
  primary key (blocker_id, blocked_id)
);
create index on blocks (blocked_id, blocker_id);

create table mutes (
  muter_id integer not null references users,
  muted_id integer not null references users check (muted_id <> muter_id),
  primary key (muter_id, muted_id)
);

-- Only those that are waiting. An answered request is deleted.
create table friend_requests (
  id integer generated always as identity primary key,
  from_id integer not null references users,
  to_id integer not null references users check (to_id <> from_id),
  created_at timestamptz not null default site_now()
);
create unique index on friend_requests (least(from_id, to_id), greatest(from_id, to_id));
create index on friend_requests (from_id);
create index on friend_requests (to_id);

create table last_seen (
  user_id integer primary key references users,
  seen_at timestamptz not null
);
