-- The part of a refund that waits in escrow until the streamer has paid their debt.
alter table tickets add owed integer not null default 0 check (owed >= 0);
create index on tickets (stream_id) where owed > 0;
