-- An event gathers tournaments under one poster and schedule. A season adds up their placings.
create table series (
  id integer generated always as identity primary key,
  kind text not null check (kind in ('event', 'season')),
  host_id integer not null references users (present_id),
  title text not null,
  description text not null,
  poster_media_id integer references media on delete set null,
  -- Each has a name and perhaps a logo's upload.
  sponsors jsonb not null,
  is_removed boolean not null default false,
  created_at timestamptz not null default site_now(),
  unique (id, kind)
);
create index on series (host_id);
create index on series (poster_media_id) where poster_media_id is not null;
create trigger screened after insert or update of title, description, sponsors on series
  for each row execute function queue_screening('series', 'id');

-- A tournament is in one event and one season at most.
create table series_tournaments (
  tournament_id integer not null references tournaments,
  kind text not null,
  series_id integer not null,
  primary key (tournament_id, kind),
  foreign key (series_id, kind) references series (id, kind) on delete cascade
);
create index on series_tournaments (series_id);
