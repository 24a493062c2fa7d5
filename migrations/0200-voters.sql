alter table battles
  add voters text not null default 'members' check (voters in ('members', 'anyone', 'room')),
  -- The room whose ticket admits a voter, where several battles share one. Null for a room of its own.
  add room text;

-- A voter is an account or a browser. A guest's vote gains its account when they join or sign in.
alter table votes drop constraint votes_pkey;
alter table votes
  add id bigint generated always as identity,
  alter user_id drop not null,
  -- A hash of the browser's cookie. Set only where guests may vote, and there for members too.
  add browser_id uuid,
  -- As it was cast, since a published count doesn't change when its voters join.
  add as_guest boolean not null default false,
  add primary key (battle_id, id);
create unique index on votes (user_id, battle_id, round) where user_id is not null;
create unique index on votes (browser_id, battle_id, round) where browser_id is not null;
drop index votes_battle_id_idx;
create index on votes (battle_id, round, network_hash) where network_hash is not null;

alter table tallies add guest_votes integer not null default 0 check (guest_votes between 0 and votes);

alter table pending_voids add vote_ids bigint[];
update pending_voids set vote_ids = array(
  select id from votes
  where battle_id = pending_voids.battle_id and round = pending_voids.round and user_id = any (user_ids)
);
alter table pending_voids alter vote_ids set not null, drop user_ids, drop round;
