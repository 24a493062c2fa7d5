-- Room that is taken, but is not yet an upload's file.
create table reservations (
  use text primary key,
  -- Whose quota it counts against, if anyone's.
  owner_id integer references users (present_id),
  bytes bigint not null check (bytes >= 0),
  -- Bytes that are written already show in the disk's free space, and must not be counted there twice.
  on_disk boolean not null,
  -- So that a crash frees it.
  expires_at timestamptz not null
);
create index on reservations (owner_id);
