create table predictions (
  id integer generated always as identity primary key,
  tournament_id integer not null references tournaments on delete cascade,
  user_id integer not null references users (present_id),
  -- Who gets how far, as [{userId, top}]. No place in the bracket is stored, since the draw can change.
  picks jsonb not null,
  points integer not null default 0,
  saved_at timestamptz not null default site_now(),
  unique (user_id, tournament_id)
);
create index on predictions (tournament_id, points desc, id);

-- How far the entrants had got when a tournament's points were last counted.
create table prediction_scorings (
  tournament_id integer primary key references tournaments on delete cascade,
  reached text not null
);
