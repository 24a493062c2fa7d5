create table challenges (
  id integer generated always as identity primary key,
  title text not null,
  description text not null,
  type text not null
    check (type in ('athletic', 'creative', 'remix', 'battle', 'collab', 'speed', 'tutorial', 'seasonal')),
  difficulty text not null check (difficulty in ('advanced', 'expert')),
  time_limit text not null check (time_limit in ('1 hour', '3 days', '5 days', '1 week', '2 weeks', 'ongoing')),
  arena text not null,
  prize integer not null default 0 check (prize >= 0),
  featured boolean not null default false,
  video_id integer references media,
  starts_at timestamptz not null,
  deadline timestamptz check (deadline > starts_at),
  check ((deadline is null) = (time_limit = 'ongoing'))
);

-- Who has joined, and whom they face, is read from these battles' entries.
create table challenge_battles (
  battle_id integer primary key references battles,
  challenge_id integer not null references challenges
);
create index on challenge_battles (challenge_id);
