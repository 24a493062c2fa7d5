-- When a process last served the site, by the real clock. It has no row until one first does.
create table heartbeat (
  only_row boolean primary key default true check (only_row),
  seen_at timestamptz(3) not null
);

-- Each gap in the heartbeat that was long enough to count, by the site's clock.
create table outages (
  began_at timestamptz primary key,
  seconds integer not null check (seconds > 0)
);

create function heartbeat_age() returns interval language sql stable
as 'select statement_timestamp() - (select seen_at from heartbeat)';

-- The site has been down, and the time has not yet been given back. A shorter gap is a restart, and is ignored.
create function outage_is_pending() returns boolean language sql stable
as $$ select coalesce(heartbeat_age() >= interval '15 seconds', false) $$;

-- The site's clock, stopped at the start of a pending outage.
create function contest_now() returns timestamptz language sql stable
as 'select case when outage_is_pending() then site_now() - heartbeat_age() else site_now() end';

-- The time that outages have added to their deadlines.
alter table battles add outage_seconds integer not null default 0;
alter table tournaments add outage_seconds integer not null default 0;
