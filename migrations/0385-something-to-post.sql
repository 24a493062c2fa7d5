-- A row is written before its file and removed after it, so no file is ever lost track of.
create table battle_videos (
  battle_id integer not null references battles on delete cascade,
  -- A hash of all that it shows.
  version text not null,
  status text not null check (status in ('waiting', 'ready', 'failed')),
  progress real not null default 0,
  changed_at timestamptz not null default site_now(),
  primary key (battle_id, version)
);

-- The wins that their winners have been congratulated on.
create table celebrations (
  user_id integer not null references users (present_id),
  kind text not null check (kind in ('battle', 'tournament')),
  contest_id integer not null,
  primary key (user_id, kind, contest_id)
);

-- Earlier wins are old news.
insert into celebrations
select users.id, wins.kind, wins.contest_id
from (
  select entries.user_id, 'battle' as kind, battles.id as contest_id
  from battles join entries on entries.id = battles.winner_entry_id
  where battles.status = 'completed'
  union all
  select winner_user_id, 'tournament', id from tournaments
) wins
join users on users.present_id = wins.user_id;
