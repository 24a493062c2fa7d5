alter table tournaments add is_checking_in boolean not null default false;

alter table tournament_entrants
  add is_checked_in boolean not null default false,
  add crew_name text,
  -- The others who perform with this entrant.
  add crew_ids integer[] not null default '{}',
  -- Signed into the crew's link, which a new one ends.
  add crew_key uuid;
create index on tournament_entrants using gin (crew_ids) where crew_ids <> '{}';

alter table entries add billed_as text;

-- Names that an organiser expects. They are deleted when the tournament starts or is cancelled.
create table tournament_claims (
  id integer generated always as identity primary key,
  tournament_id integer not null references tournaments,
  name text not null,
  key uuid not null default gen_random_uuid(),
  is_mailed boolean not null,
  claimed_by integer references users (present_id)
);
create unique index on tournament_claims (tournament_id, lower(name));
create index on tournament_claims (claimed_by);
