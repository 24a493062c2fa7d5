-- A paid ticket can be refunded, and its buyer can then buy another.
alter table tickets
  drop constraint tickets_check,
  drop constraint tickets_pkey,
  add serial integer not null default 0,
  add primary key (stream_id, user_id, serial);
create unique index tickets_in_force on tickets (stream_id, user_id) where not refunded;
