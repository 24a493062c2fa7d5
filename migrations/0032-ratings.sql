-- A scope is an arena, or 'overall'. Each row is the sum of its `rating_changes`.
create table ratings (
  user_id integer not null references users,
  scope text not null,
  rating double precision not null,
  deviation double precision not null check (deviation > 0),
  volatility double precision not null check (volatility > 0),
  wins integer not null check (wins >= 0),
  losses integer not null check (losses >= 0),
  draws integer not null check (draws >= 0),
  rated_at timestamptz not null,
  -- When idleness will make it provisional again. Null while it is provisional.
  settled_until timestamptz,
  primary key (user_id, scope)
);
create index ratings_leaderboard on ratings (scope, (settled_until is null), rating desc, user_id);
create index ratings_nearby on ratings (scope, rating);
create index on ratings (settled_until) where settled_until is not null;

create table rating_changes (
  id integer generated always as identity primary key,
  -- A rating outlives a battle that is cleared away.
  battle_id integer references battles on delete set null,
  user_id integer not null references users,
  scope text not null,
  opponent_id integer not null references users check (opponent_id <> user_id),
  result text not null check (result in ('win', 'loss', 'draw')),
  weight double precision not null check (weight between 0 and 1),
  rating_before double precision not null,
  rating double precision not null,
  rated_at timestamptz not null,
  unique (battle_id, user_id, scope)
);
create index on rating_changes (user_id, scope, id);
