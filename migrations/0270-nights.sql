-- What a tournament's screens show, as its remote last left it.
create table tournament_nights (
  tournament_id integer primary key references tournaments on delete cascade,
  -- The match that is on stage. Null between matches.
  battle_id integer references battles on delete set null,
  timer_side text check (timer_side in ('left', 'right')),
  timer_ends_at timestamptz,
  check ((timer_side is null) = (timer_ends_at is null))
);
create index on tournament_nights (battle_id);
