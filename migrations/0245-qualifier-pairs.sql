-- A pair that was dealt to a voter, and their pick.
create table qualifier_pairs (
  tournament_id integer not null references tournaments,
  voter_id integer not null references users,
  -- From 1 for each voter, so that two processes can't deal them different pairs at once.
  turn integer not null,
  id integer generated always as identity,
  first_id integer not null,
  second_id integer not null check (second_id <> first_id),
  is_skipped boolean not null default false,
  winner_id integer check (winner_id in (first_id, second_id)),
  receipt text,
  answered_at timestamptz,
  network_hash text,
  device_hash text,
  primary key (voter_id, tournament_id, turn),
  check (voter_id not in (first_id, second_id)),
  check ((winner_id is null) = (receipt is null) and not (is_skipped and winner_id is not null))
) with (fillfactor = 70);
create index on qualifier_pairs (tournament_id);

-- The qualifiers whose pairs may still have traces. An index on those would make every pick rewrite the others.
create table traced_qualifiers (tournament_id integer primary key references tournaments);
