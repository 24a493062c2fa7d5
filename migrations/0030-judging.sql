alter table battles
  add require_watching boolean not null default false,
  add has_judges boolean not null default false,
  -- Set for a match. The tournament runs it, so its host can't cancel or change it.
  add tournament_id integer;
create index on battles (tournament_id) where tournament_id is not null;

create table judges (
  battle_id integer not null references battles on delete cascade,
  user_id integer not null references users,
  -- Their pick.
  entry_id integer references entries on delete set null,
  primary key (battle_id, user_id)
);

alter table votes
  -- A voided vote stays listed, and is left out of the tallies.
  add void_reason text,
  -- Keyed hashes for finding vote rings, which differ from battle to battle and are erased after it.
  add network_hash text,
  add device_hash text;
create index on votes (battle_id) where network_hash is not null;
