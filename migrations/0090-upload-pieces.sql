-- How far an upload has come, on a site whose machines share no disk.
alter table uploads
  add received_bytes bigint not null default 0,
  -- Storage keys, in the file's order.
  add pieces text[] not null default '{}',
  -- The client's Upload-Metadata as JSON, which tus has the server repeat.
  add metadata text,
  add check (received_bytes <= bytes);
