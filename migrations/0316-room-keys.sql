-- How often a room's screen key has been renewed. One that never was has no row.
create table room_keys (
  room text primary key,
  renewals integer not null default 1 check (renewals > 0)
);
