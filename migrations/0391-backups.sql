-- The last try at a backup. The backups themselves are listed from where they are kept.
create table backup_state (
  only_row boolean primary key default true check (only_row),
  -- When the site was made, upgraded to this, or restored. Its first nightly backup is the night after.
  since timestamptz not null default site_now(),
  started_at timestamptz,
  -- Null after a success. It is 'unfinished' from the start, so that a crash needs to record nothing.
  fault text check (fault in ('unfinished', 'no_room', 'failed')),
  detail text not null default ''
);

insert into backup_state default values;
