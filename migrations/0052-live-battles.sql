alter table battles add streamed boolean not null default false;

alter table entries
  add stream_id integer references streams on delete set null,
  add on_air boolean not null default false,
  -- Set during a drop: when it becomes a forfeit.
  add grace_ends_at timestamptz;
