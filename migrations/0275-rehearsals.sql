-- A run-through of a night on stage. The row goes when it ends, and its votes with it.
create table rehearsals (
  tournament_id integer primary key references tournaments on delete cascade,
  step text not null check (step in ('ready', 'called', 'voting', 'closed', 'result', 'bracket', 'champion')),
  revealed integer not null default 0 check (revealed >= 0),
  timer_side text check (timer_side in ('left', 'right')),
  timer_ends_at timestamptz,
  ends_at timestamptz not null,
  check ((timer_side is null) = (timer_ends_at is null))
);

create table rehearsal_votes (
  tournament_id integer not null references rehearsals on delete cascade,
  -- Of the account or browser, and different in each rehearsal.
  voter_hash text not null,
  side text not null check (side in ('left', 'right')),
  primary key (tournament_id, voter_hash)
);
