-- Text, because what was signed must come back unchanged.
create table qualifier_records (
  tournament_id integer primary key references tournaments,
  head text not null,
  evidence text not null,
  -- Whose names label it, besides the entrants'.
  named_ids integer[] not null
);

-- An entry on a judge's desk, and what they made of it.
create table qualifier_cards (
  -- Random, so that it tells a blind judge nothing, and shuffles their queue.
  id uuid primary key default gen_random_uuid(),
  tournament_id integer not null references tournaments,
  judge_id integer not null references users,
  user_id integer not null references users,
  -- Later deals join the end of the queue.
  deal integer not null,
  scores integer[],
  note text not null default '',
  feedback text not null default '',
  has_conflict boolean not null default false,
  -- The host has asked others to score it too.
  is_handed_over boolean not null default false,
  unique (tournament_id, judge_id, user_id),
  check (not has_conflict or scores is null)
);
create index on qualifier_cards (judge_id);
create index on qualifier_cards (user_id, tournament_id);

-- A moderator has taken their entry out of sight.
alter table tournament_entrants add column is_entry_removed boolean not null default false;
