-- Voting follows a battle with no row of its own, so a voter who wants no news of it is listed here.
create table battle_mutes (
  battle_id integer not null references battles on delete cascade,
  user_id integer not null references users (present_id),
  primary key (user_id, battle_id)
);
create index on battle_mutes (battle_id);

create table digests (
  user_id integer not null references users (present_id),
  channel text not null check (channel in ('push', 'email')),
  -- The oldest notification that waits to be sent. Null while none does.
  first_id integer,
  -- Nothing is sent before this.
  due_at timestamptz not null,
  primary key (user_id, channel)
);
create index on digests (due_at) where first_id is not null;
