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
