create table tournaments (
  id integer generated always as identity primary key,
  host_id integer not null references users,
  title text not null,
  description text not null,
  arena text not null,
  size integer not null check (size between 2 and 128),
  admission text not null check (admission in ('link', 'invitation', 'approval')),
  -- The terms that each match's battle is created with.
  match_terms jsonb not null,
  judge_ids integer[] not null,
  review_seconds integer not null check (review_seconds >= 0),
  fresh_clips boolean not null,
  clip_seconds integer not null check (clip_seconds > 0),
  -- A start time or null for each round. The last is the final's, however many enter.
  schedule jsonb not null default '[]',
  entry_fee integer not null check (entry_fee = 0 or entry_fee between 500 and 50000),
  prize integer not null check (prize >= 0),
  runner_up_prize integer not null check (runner_up_prize >= 0),
  status text not null default 'open' check (status in ('open', 'seeded', 'running', 'completed', 'cancelled')),
  winner_user_id integer references users,
  created_at timestamptz not null default site_now(),
  ended_at timestamptz,
  check ((winner_user_id is not null) = (status = 'completed')),
  check ((ended_at is not null) = (status in ('completed', 'cancelled')))
);
create index on tournaments (host_id);

alter table battles add foreign key (tournament_id) references tournaments;

create table tournament_entrants (
  tournament_id integer not null references tournaments,
  user_id integer not null references users,
  state text not null check (state in ('invited', 'applied', 'entered', 'left', 'removed', 'forfeited')),
  seed integer check (seed between 1 and 128),
  media_id integer references media on delete set null,
  played_media_ids integer[] not null default '{}',
  arrival integer generated always as identity,
  primary key (tournament_id, user_id),
  unique (tournament_id, seed)
);
create index on tournament_entrants (user_id);
create index on tournament_entrants (media_id);

-- A match has a row once both its sides are known. Who they are follows from the seeds and earlier winners.
create table tournament_matches (
  tournament_id integer not null references tournaments,
  round integer not null check (round between 1 and 7),
  slot integer not null check (slot >= 0),
  paired_at timestamptz not null default site_now(),
  battle_id integer unique references battles,
  winner_user_id integer,
  decision text check (decision in ('win', 'draw', 'forfeit', 'walkover', 'no_votes', 'both_forfeited')),
  primary key (tournament_id, round, slot),
  foreign key (tournament_id, winner_user_id) references tournament_entrants,
  check ((winner_user_id is null) = (decision is null))
);
