-- A crowd's qualifier whose picks were searched for rings as judging closed.
create table qualifier_screenings (
  tournament_id integer primary key references tournaments,
  -- Set while its ranking waits for a moderator.
  held_until timestamptz
);

-- The voters whose picks don't count. All of a voter's go together, since the fit weighs them as runs.
create table qualifier_voids (
  tournament_id integer not null references tournaments,
  voter_id integer not null references users,
  -- Groups of different searches may overlap, and each is undone by itself.
  group_key text not null,
  reason text not null,
  primary key (tournament_id, voter_id, group_key)
);
