alter table tournaments
  add rules text not null default '',
  -- Prizes that aren't credits, from first place down.
  add other_prizes text[] not null default '{}',
  add poster_media_id integer references media on delete set null,
  add paused_at timestamptz;
create index on tournaments (poster_media_id) where poster_media_id is not null;
drop trigger screened on tournaments;
create trigger screened after insert or update of title, description, rules, other_prizes on tournaments
  for each row execute function queue_screening('tournament', 'id');

-- What organisers did by hand. Each act is signed, and carries the hash of the one before.
create table tournament_acts (
  id integer generated always as identity primary key,
  tournament_id integer not null references tournaments,
  actor_id integer not null references users,
  signed text not null,
  -- Only its hash is signed, so that it can be erased.
  reason text not null,
  is_reason_removed boolean not null default false
);
create index on tournament_acts (tournament_id, id);
create index on tournament_acts (actor_id);
create trigger screened after insert on tournament_acts
  for each row when (new.reason <> '') execute function queue_screening('tournament', 'tournament_id');

alter table tournament_matches add is_by_hand boolean not null default false;

alter table battles
  -- An organiser's result in place of its own: the entry that they gave it to, and the hash of their act.
  add overruled jsonb,
  drop constraint battles_cancel_reason_check,
  add check (cancel_reason in ('host', 'moderator', 'organiser', 'unfilled', 'both_forfeited', 'no_votes'));
