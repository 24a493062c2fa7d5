-- Keyed hashes, like the other traces: of the /24 or /48 around the address, and of the browser's name.
alter table votes add block_hash text, add agent_hash text;
alter table qualifier_pairs add block_hash text, add agent_hash text;

alter table battles
  -- How far the search for vote rings has come. Null until voting is over.
  add screening text check (screening in ('running', 'passed', 'suspect', 'upheld')),
  -- Set while rings decide the result, which waits until then for a moderator.
  add held_until timestamptz;
create index on battles (held_until, id) where held_until is not null;

-- A batch with no reason is being counted again.
alter table pending_voids alter reason drop not null;

-- The latest search of a contest's votes, such as `battle:12`.
create table ring_searches (
  subject text primary key,
  -- How many there were, so that one more calls for a new search.
  votes integer not null,
  timeline jsonb not null
);

create table rings (
  subject text not null references ring_searches on delete cascade,
  key text not null,
  -- An earlier search's rings stay a while, so that a moderator voids exactly the votes that they saw.
  state text not null default 'listed' check (state in ('listed', 'superseded', 'voided')),
  vote_ids bigint[] not null,
  findings jsonb not null,
  found_at timestamptz not null default site_now(),
  primary key (subject, key)
);
