create table battles (
  id integer generated always as identity primary key,
  -- Null when the site itself is the host.
  host_id integer references users,
  title text not null,
  description text not null,
  arena text not null,
  voting_mode text not null check (voting_mode in ('immediate', 'timed', 'rounds')),
  total_rounds integer not null check (total_rounds >= 1),
  round_seconds integer not null check (round_seconds > 0),
  starts_at timestamptz,
  invite_only boolean not null,
  require_verified_email boolean not null,
  require_older_account boolean not null,
  prize integer not null default 0 check (prize >= 0),
  runner_up_prize integer not null default 0 check (runner_up_prize >= 0),
  bonus integer not null default 0 check (bonus >= 0),
  featured boolean not null default false,
  rematch_of integer references battles,

  status text not null default 'open'
    check (status in ('open', 'scheduled', 'live', 'review', 'completed', 'cancelled')),
  current_round integer not null default 1 check (current_round between 1 and total_rounds),
  round_ends_at timestamptz check (status <> 'live' or round_ends_at is not null),
  outcome text check (outcome in ('win', 'draw', 'forfeit', 'walkover')),
  winner_entry_id integer,
  cancel_reason text check (cancel_reason in ('host', 'moderator', 'unfilled', 'both_forfeited', 'no_votes')),
  created_at timestamptz not null default site_now(),
  live_at timestamptz,
  ended_at timestamptz
);
create index on battles (status, arena);
create index on battles (host_id);
create unique index on battles (rematch_of) where status <> 'cancelled';

create table entries (
  id integer generated always as identity primary key,
  battle_id integer not null references battles,
  user_id integer not null references users,
  side text not null check (side in ('left', 'right')),
  forfeited boolean not null default false,
  created_at timestamptz not null default site_now(),
  unique (battle_id, side),
  unique (battle_id, user_id),
  unique (battle_id, id)
);
create index on entries (user_id);

alter table battles add foreign key (id, winner_entry_id) references entries (battle_id, id);

-- One clip for the whole battle, or one for each round.
create table entry_clips (
  entry_id integer not null references entries on delete cascade,
  round integer not null,
  media_id integer not null references media,
  primary key (entry_id, round)
);
create index on entry_clips (media_id);

create table invitations (
  battle_id integer not null references battles,
  user_id integer not null references users,
  declined boolean not null default false,
  primary key (battle_id, user_id)
);
create index on invitations (user_id);

create table votes (
  battle_id integer not null,
  user_id integer not null references users,
  round integer not null,
  entry_id integer not null,
  vote_type text not null check (vote_type in ('like', 'love', 'fire', 'crown')),
  receipt text collate "C" not null,
  created_at timestamptz not null default site_now(),
  primary key (battle_id, user_id, round),
  foreign key (battle_id, entry_id) references entries (battle_id, id)
);

-- Running counts of `votes`, written by the same statement.
create table tallies (
  entry_id integer not null references entries,
  round integer not null,
  votes integer not null check (votes >= 0),
  primary key (entry_id, round)
);
