-- Votes that a moderator has voided and that have yet to leave the count, in batches. No result is reached meanwhile.
create table pending_voids (
  id integer generated always as identity primary key,
  battle_id integer not null references battles on delete cascade,
  round integer not null,
  user_ids integer[] not null,
  reason text not null
);
create index on pending_voids (battle_id);
