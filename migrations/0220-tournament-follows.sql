create table tournament_follows (
  tournament_id integer not null references tournaments on delete cascade,
  user_id integer not null references users (present_id),
  primary key (tournament_id, user_id)
);
create index on tournament_follows (user_id);

-- What a tournament's followers have been told, so that a round of 64 matches goes through them once.
create table tournament_bulletins (
  tournament_id integer not null references tournaments on delete cascade,
  source text not null,
  primary key (tournament_id, source)
);
