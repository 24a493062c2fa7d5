-- A stream is recorded only while its owner's quota and the disk have room for the replay.
alter table streams
  add column recording text not null default 'on' check (recording in ('on', 'ending', 'stopped')),
  -- MediaMTX counts afresh for each connection, which is known by when it began.
  add column earlier_bytes bigint not null default 0,
  add column connection text,
  add column connection_bytes bigint not null default 0;
