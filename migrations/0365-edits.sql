-- An upload that is made from others. It has no original of its own.
create table media_edits (
  media_id integer primary key references media on delete cascade,
  edit jsonb not null,
  -- The size, length and work of the result, as far as they can be told beforehand.
  outline jsonb not null,
  expected_bytes bigint not null
);

alter table media
  add is_one_take boolean not null default false,
  add is_for_editing boolean not null default false;

alter table uploads
  add is_for_editing boolean not null default false,
  -- When the camera's ticket that came with it was given.
  add ticket_at timestamptz;
